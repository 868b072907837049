import { countryName } from '../../platform/places/countries.ts';
import { findRegion, sameRegion } from '../../platform/places/regions.ts';
import { sameTaxClass } from './tax-class.ts';
import { classRate, regionProblem } from './tax-rates.ts';
import type { TaxRate, TaxSettings } from './tax-settings.ts';

export interface TaxProblem {
  /** The setting in which it is put right. */
  setting: 'seller' | 'taxRates';
  message: string;
  /** True if it makes the tax wrong for certain, so that a change which brings it about is refused. */
  wrong: boolean;
}

function sellerProblems({ seller, taxRates }: Pick<TaxSettings, 'seller' | 'taxRates'>): TaxProblem[] {
  if (!seller.country && taxRates.some(({ rate }) => rate > 0)) {
    const message = "Collected orders have no tax until you choose your country in the seller's details.";
    return [{ setting: 'seller', message, wrong: false }];
  }
  const problem = regionProblem(taxRates, seller);
  if (!problem) return [];
  const message = `Collected orders need your own region, in the seller's details. ${problem}`;
  return [{ setting: 'seller', message, wrong: true }];
}

function rateProblems({ country, region, rate, taxClass }: TaxRate, earlier: TaxRate[]): TaxProblem[] {
  const listed = findRegion(country, region);
  if (region && !listed) {
    const message = `${countryName(country)} has no listed region "${region}", so its rate applies only to addresses that spell it that way.`;
    return [{ setting: 'taxRates', message, wrong: false }];
  }
  return earlier
    .filter((other) => other.country === country && sameRegion(country, region, other.region))
    .filter((other) => sameTaxClass(other, { taxClass }))
    .map((other) => ({
      setting: 'taxRates',
      message: `${listed?.name ?? countryName(country)} has two rates${taxClass ? ` for "${taxClass}"` : ''}: ${other.rate}% as "${other.region}" and ${rate}% as "${region}". Remove one.`,
      wrong: other.rate !== rate,
    }));
}

/** An owner who names her usual rate, say "normal", leaves every part without that class untaxed. */
function standardRateProblems(rates: TaxRate[]): TaxProblem[] {
  const lacking = rates.filter((each) => each.taxClass && each.rate > 0 && !classRate(rates, each, ''));
  return [...new Set(lacking.map(({ country }) => country))].map((country) => ({
    setting: 'taxRates',
    message: `${countryName(country)} has a rate for a tax class but no standard rate, so other parts have no tax there.`,
    wrong: false,
  }));
}

/** What the owner must hear about her rates and her own place. */
export function taxProblems(settings: Pick<TaxSettings, 'seller' | 'taxRates'>): TaxProblem[] {
  const rates = settings.taxRates;
  return [
    ...sellerProblems(settings),
    ...rates.flatMap((rate, index) => rateProblems(rate, rates.slice(0, index))),
    ...standardRateProblems(rates),
  ];
}
