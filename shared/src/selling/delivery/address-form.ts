import { regionDecidesTax } from '../../catalogue/tax/tax-rates.ts';
import type { TaxRate } from '../../catalogue/tax/tax-settings.ts';
import { postcodeLabel, regionLabel } from '../../platform/places/address-labels.ts';
import type { Place } from '../../platform/places/place-schemas.ts';
import { postalFacts } from '../../platform/places/postal-facts.ts';
import { findRegion, regionsOf, sameRegion } from '../../platform/places/regions.ts';
import { withoutInvisibles } from '../../platform/text/invisible.ts';

// What the forms ask of an address. The API asks less, since programs send what they have.

export interface FieldRule {
  label: string;
  required: boolean;
  problem: (text: string) => string | undefined;
}

export interface RegionRule extends FieldRule {
  /** False where addresses name no region. */
  asked: boolean;
}

/** People add or leave out a space, and the country's letters in front, as in `D-10115` and `LV-1073`. */
function fitsPattern(postcode: string, country: string, pattern: string): boolean {
  const plain = postcode
    .normalize('NFKC')
    .toUpperCase()
    .replace(/\p{Pd}/gu, '-');
  const whole = new RegExp(`^(?:[A-Z]{1,2}-)?(?:${pattern})$`);
  return [plain, plain.replace(/\s/g, ''), `${country}-${plain}`].some((each) => whole.test(each));
}

export function postcodeRule(country: string): FieldRule {
  const { postcodeRequired: required = false, postcodePattern, postcodeExample } = postalFacts(country);
  const name = postcodeLabel(country);
  return {
    label: required ? name : `${name} (optional)`,
    required,
    problem(text) {
      const postcode = withoutInvisibles(text);
      if (!postcode) return required ? `${name} is Required` : undefined;
      if (postcodePattern && !fitsPattern(postcode, country, postcodePattern))
        return `${name} must look like ${postcodeExample}`;
    },
  };
}

/** A region that is required is picked from `regionChoices`. Any other is free text. */
export function regionRule(rates: TaxRate[], country: string): RegionRule {
  const { regionUse } = postalFacts(country);
  const required = regionUse === 'required' || regionDecidesTax(rates, country);
  const name = regionLabel(country);
  return {
    label: required ? name : `${name} (optional)`,
    required,
    asked: required || regionUse !== undefined,
    problem(region) {
      const isOffered = Object.hasOwn(regionChoices(rates, { country, region }), region);
      if (required && !isOffered) return `${name} is Required`;
    },
  };
}

/**
 * Maps the value of each region in a form's list to its name. Regions that only a tax rate knows come first, so that
 * those who live there find them. The place's own region keeps its stored spelling as the value, so that the form shows
 * it as selected and does not change it.
 */
export function regionChoices(rates: TaxRate[], place: Place): Record<string, string> {
  const { country } = place;
  const unlisted = rates
    .filter((rate) => rate.country === country && rate.region && !findRegion(country, rate.region))
    .map(({ region }) => ({ name: region, written: region }));
  return Object.fromEntries(
    [...unlisted, ...regionsOf(country)].map(({ name, written }) => [
      sameRegion(country, place.region, written) ? place.region : written,
      name,
    ]),
  );
}
