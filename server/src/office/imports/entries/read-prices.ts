import { partChangesSchema } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { QuantityBreak } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { byQuantity } from '@motorcycle-parts/shared/catalogue/prices/price-problems';
import { FIELD_LABELS } from '@motorcycle-parts/shared/office/imports/import-fields';
import { formatMinor, isExactAmount, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { readBreaks } from '../values/breaks.ts';
import type { Mark } from '../values/numbers.ts';
import { cellLine, meansNone, quoted } from '../values/text.ts';
import type { Entry } from './entry.ts';
import type { Priced, TaxFactor } from './price-tax.ts';
import type { WrittenPrices } from './read-amounts.ts';

export interface Pricing {
  currency: string;
  taxFactor: TaxFactor | undefined;
  mark: Mark | undefined;
}

type Prices = WrittenPrices & { breaks?: QuantityBreak[] };

function breaksIn(entry: Entry, { currency, mark }: Pricing): QuantityBreak[] | undefined {
  const text = cellLine(entry.cell('breaks'));
  if (!text) return entry.reading.format.verbatim ? [] : undefined;
  const breaks = meansNone(text) ? [] : readBreaks(text, currency, mark);
  if (typeof breaks !== 'string') return byQuantity(breaks);
  entry.warn('breaks', `${quoted(text)} is not used: ${breaks}.`);
  return undefined;
}

/** Puts the row's prices into its values, in the shop's minor units and with or without tax as the shop's are. */
function convert(entry: Entry, written: Prices, { currency, taxFactor }: Pricing, taxClass: string): void {
  const { values, item, reading } = entry;
  const minor = (field: Priced, amount: number): number =>
    toMinor(amount * (taxFactor?.(field, taxClass) ?? 1), currency);
  const [price, sale, compareAt] = (['price', 'sale', 'compareAt'] as const).map(
    (field) => written[field] && minor(field, written[field]),
  );
  if (price !== undefined) values.price = price;
  if (written.breaks) {
    const breaks = written.breaks.map(({ quantity, price }) => ({ quantity, price: minor('breaks', price) }));
    values.breaks = JSON.stringify(breaks);
  }

  entry.isCompared = false;
  if (sale) values.sale = sale;
  else if (price && compareAt && compareAt > price) {
    entry.isCompared = true;
    Object.assign(values, { price: compareAt, sale: price });
  } else if (item.discount && !entry.isDeclined('sale')) {
    const { amount, percent } = item.discount;
    if (!amount && !percent) values.sale = null;
    else if (price)
      values.sale = amount ? price - minor('discount', amount) : Math.round(price * (1 - percent / 100));
  } else if (reading.chosen.has('sale') || (reading.chosen.has('compareAt') && price !== undefined))
    values.sale = null;
  if (entry.isSaleDropped) entry.dropSale();
}

export function readPrices(entry: Entry, amounts: WrittenPrices, pricing: Pricing): void {
  const { currency, taxFactor } = pricing;
  const written: Prices = entry.reading.chosen.has('breaks')
    ? { ...amounts, breaks: breaksIn(entry, pricing) }
    : amounts;
  const taxClass = entry.values.taxClass ?? '';
  for (const field of ['price', 'sale', 'compareAt'] as const) {
    const amount = written[field];
    if (!amount) continue;
    const factor = taxFactor?.(field, taxClass) ?? 1;
    const fault =
      factor > 1 && partChangesSchema.shape.price.safeParse(amount * factor).error?.issues[0]?.message;
    if (fault)
      entry.refuse(field, `${FIELD_LABELS[field]} ${fault}, not ${quoted(cellLine(entry.cell(field)))}.`);
    else if (factor === 1 && !isExactAmount(amount, currency))
      entry.warn(
        field,
        `The price ${amount} is rounded to ${formatMinor(toMinor(amount, currency), currency)}.`,
      );
  }
  convert(entry, written, pricing, taxClass);
  if (taxFactor) entry.retax = (other) => convert(entry, written, pricing, other);
}
