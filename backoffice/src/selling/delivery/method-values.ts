import type { DeliveryMethod } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import { amountText } from '../../platform/display/figures.tsx';
/** What a method does with the parts of one shipping class. */
export interface ClassRule {
  shippingClass: string;
  rule: 'surcharge' | 'barred';
  price: string;
}

export const BLANK_METHOD = {
  name: '',
  price: '',
  freeAbove: '',
  trackingUrl: '',
  days: { min: '', max: '' },
  /** `upTo` is in kilograms here, as carriers list it. */
  bands: [] as { upTo: string; price: string }[],
  classRules: [] as ClassRule[],
};

export type MethodValues = typeof BLANK_METHOD & Pick<DeliveryMethod, 'id' | 'countries'>;

export function gramsOf(kilograms: string): number {
  return Number((Number(kilograms) * 1000).toPrecision(12));
}

export function methodValues(method: DeliveryMethod, currency: string): MethodValues {
  const { price = null, freeAbove, days, bands = [], surcharges = [], barredClasses = [], ...same } = method;
  const text = (amount: number | null): string => amountText(amount, currency);
  return {
    ...same,
    price: text(price),
    freeAbove: text(freeAbove),
    days: { min: String(days?.min ?? ''), max: String(days?.max ?? '') },
    bands: bands
      .toSorted((a, b) => a.upTo - b.upTo)
      .map((band) => ({ upTo: String(band.upTo / 1000), price: text(band.price) })),
    classRules: [
      ...surcharges.map((each): ClassRule => ({ ...each, rule: 'surcharge', price: text(each.price) })),
      ...barredClasses.map((shippingClass): ClassRule => ({ shippingClass, rule: 'barred', price: '' })),
    ],
  };
}

/** Leaves out what is not in use. One figure for the days stands for both. */
export function methodSetting({ price, freeAbove, days, bands, classRules, ...same }: MethodValues): object {
  const [min, max] = [days.min.trim(), days.max.trim()];
  const surcharges = classRules.filter(({ rule }) => rule === 'surcharge');
  const barred = classRules.filter(({ rule }) => rule === 'barred');
  return {
    ...same,
    freeAbove: freeAbove.trim() || null,
    ...(bands.length ? { bands: bands.map((band) => ({ ...band, upTo: gramsOf(band.upTo) })) } : { price }),
    ...(surcharges.length > 0 && { surcharges }),
    ...(barred.length > 0 && { barredClasses: barred.map(({ shippingClass }) => shippingClass) }),
    ...((min || max) && { days: { min: min || max, max: max || min } }),
  };
}
