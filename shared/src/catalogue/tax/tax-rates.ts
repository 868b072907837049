import { regionLabel } from '../../platform/places/address-labels.ts';
import { countryName } from '../../platform/places/countries.ts';
import type { Place } from '../../platform/places/place-schemas.ts';
import { findRegion, regionsOf, sameRegion, sameSpelling } from '../../platform/places/regions.ts';
import { sameTaxClass } from './tax-class.ts';
import type { TaxRate, TaxSettings } from './tax-settings.ts';

/** Finds the rate of the place's own region. If the region has two, the one that is spelt as in the place wins. */
export function regionalRate(rates: TaxRate[], place: Place): TaxRate | undefined {
  const regional = rates.filter(({ country, region }) => country === place.country && region);
  return (
    regional.find(({ region }) => sameSpelling(region, place.region)) ??
    regional.find(({ region }) => sameRegion(place.country, place.region, region))
  );
}

/** Finds the class's own rate at a place: its region's, or else its country's. */
export function classRate(rates: TaxRate[], place: Place, taxClass: string): TaxRate | undefined {
  const ofClass = rates.filter((each) => each.country === place.country && sameTaxClass(each, { taxClass }));
  return regionalRate(ofClass, place) ?? ofClass.find(({ region }) => !region);
}

/** Gives the rate in percent. A class that has no rate of its own at the place has the standard one there. */
export function percentAt(rates: TaxRate[], place: Place, taxClass = ''): number {
  return (classRate(rates, place, taxClass) ?? classRate(rates, place, ''))?.rate ?? 0;
}

/** Tells whether the tax varies by region. It never does in a country with no listed regions to choose from. */
export function regionDecidesTax(rates: TaxRate[], country: string): boolean {
  const differs = ({ rate, taxClass }: TaxRate): boolean =>
    rate !== percentAt(rates, { country, region: '' }, taxClass);
  return (
    rates.some((each) => each.country === country && each.region && differs(each)) &&
    regionsOf(country).length > 0
  );
}

/** Why the tax of this place cannot be told, if it cannot. */
export function regionProblem(rates: TaxRate[], place: Place): string | undefined {
  const { country, region } = place;
  if (!regionDecidesTax(rates, country) || findRegion(country, region) || regionalRate(rates, place))
    return undefined;
  const kind = regionLabel(country).toLowerCase();
  const reason = `${countryName(country)}: the tax depends on the ${kind}`;
  return region ? `${reason}, and "${region}" is not a known one.` : `${reason}, and none is given.`;
}

/** Whether some customer pays tax on top of the listed prices. */
export function addsTax({
  pricesIncludeTax,
  taxRates,
}: Pick<TaxSettings, 'pricesIncludeTax' | 'taxRates'>): boolean {
  return !pricesIncludeTax && taxRates.some(({ rate }) => rate > 0);
}
