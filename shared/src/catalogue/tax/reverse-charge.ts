import type { Place } from '../../platform/places/place-schemas.ts';
import type { TaxSettings } from './tax-settings.ts';
/** The member states, and Monaco, which is part of France for VAT. */
export const EU_VAT_AREA =
  'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MC MT NL PL PT RO SE SI SK'.split(' ');

/** Northern Ireland's goods follow the EU's rules, under this code. */
const NORTHERN_IRELAND = 'XI';

/** Where goods go. The postcode tells Northern Ireland from the rest of the United Kingdom. */
export interface Destination extends Place {
  postalCode?: string;
}

/** A place, with whether the buyer there owes the tax in place of the seller. */
export interface TaxPlace extends Place {
  reverseCharge?: boolean;
}

function stateOf(country: string): string | undefined {
  if (country === 'MC') return 'FR';
  return EU_VAT_AREA.includes(country) ? country : undefined;
}

/** The member state that has issued a VAT number, by its first two letters. Greece's are EL. */
function issuerOf(vatNumber: string): string | undefined {
  const prefix = vatNumber
    .replace(/[\s.-]/g, '')
    .slice(0, 2)
    .toUpperCase();
  return prefix === NORTHERN_IRELAND ? prefix : stateOf(prefix === 'EL' ? 'GR' : prefix);
}

/** The member state, for VAT, that goods go to. Undefined outside the EU. */
export function stateAt({ country, postalCode = '' }: Omit<Destination, 'region'>): string | undefined {
  return country === 'GB' && /^BT/i.test(postalCode) ? NORTHERN_IRELAND : stateOf(country);
}

/** As much of a postcode as can change the tax, so that typing one does not ask for the prices again and again. */
export function taxPostcode(country: string, typed: string): string {
  return stateAt({ country, postalCode: typed.trim() }) === NORTHERN_IRELAND ? 'BT' : '';
}

function sellersState({ country, taxNumber }: TaxSettings['seller']): string | undefined {
  return country === 'GB' && issuerOf(taxNumber) === NORTHERN_IRELAND ? NORTHERN_IRELAND : stateOf(country);
}

/**
 * Where a sale is taxed: at its destination or, if it is collected, where the shop is. The charge is reversed if the
 * goods go to another member state than the seller's, and the buyer's checked VAT number is of another one too.
 */
export function taxPlaceOf(
  { seller, taxRates }: TaxSettings,
  checkedVatNumber: string | undefined,
  destination: Destination | null | undefined,
): TaxPlace {
  if (!destination) return seller;
  const home = sellersState(seller);
  const isAbroad = (state: string | undefined): boolean => Boolean(home && state && state !== home);
  const reverseCharge =
    isAbroad(issuerOf(checkedVatNumber ?? '')) &&
    isAbroad(stateAt(destination)) &&
    taxRates.some(({ rate }) => rate > 0);
  return { country: destination.country, region: destination.region, reverseCharge };
}
