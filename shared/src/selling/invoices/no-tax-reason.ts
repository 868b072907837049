import type { TaxSettings } from '../../catalogue/tax/tax-settings.ts';
import { countryName } from '../../platform/places/countries.ts';
import type { ValuesOf } from '../../platform/settings/setting.ts';
import type { Address } from '../delivery/delivery-schemas.ts';
import type { INVOICE_SETTINGS } from './invoice-settings.ts';

type Settings = Pick<TaxSettings, 'seller' | 'taxRates'> & ValuesOf<typeof INVOICE_SETTINGS>;
type Destination = Pick<Address, 'country' | 'postalCode'>;

export interface Sale {
  /** The rates that it was charged at. */
  rates: number[];
  /** Null if it is collected. */
  destination: Destination | null;
}

/** The member states, and Monaco, which is part of France for VAT. */
const EU_VAT_AREA =
  'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MC MT NL PL PT RO SE SI SK'.split(' ');

export const NO_TAX_WORDS = {
  seller: 'The seller charges no tax.',
  zeroRated: 'The goods at 0% are zero-rated.',
};

function isExport(from: string, { country, postalCode }: Destination): boolean {
  if (!from || from === country) return false;
  // The Isle of Man is part of the United Kingdom for VAT, and Northern Ireland's goods follow the EU's rules.
  if (!EU_VAT_AREA.includes(from)) return ![from, country].every((each) => ['GB', 'IM'].includes(each));
  return !EU_VAT_AREA.includes(country) && !(country === 'GB' && /^BT/i.test(postalCode));
}

function exportWords(from: string, to: string): string {
  const law = EU_VAT_AREA.includes(from) ? ' (Article 146 of Directive 2006/112/EC)' : '';
  return `No tax is charged: the goods are exported to ${countryName(to)}${law}.`;
}

/** Why some or all of a sale is untaxed. It names a ground only where the facts show one. */
export function noTaxReason(
  { seller, taxRates, noTaxNotes }: Settings,
  { rates, destination }: Sale,
): string {
  if (!rates.includes(0)) return '';
  const zeroRated = noTaxNotes.zeroRated || NO_TAX_WORDS.zeroRated;
  if (rates.some(Boolean)) return zeroRated;
  if (!taxRates.some(({ rate }) => rate > 0)) return noTaxNotes.seller || NO_TAX_WORDS.seller;

  const country = destination?.country ?? seller.country;
  const there = taxRates.filter((each) => each.country === country);
  if (destination && isExport(seller.country, destination) && !there.some(({ rate }) => rate > 0))
    return noTaxNotes.export || exportWords(seller.country, country);
  const isTaxedEverywhere =
    there.some(({ taxClass, region }) => !taxClass && !region) &&
    there.every(({ taxClass, rate }) => taxClass || rate > 0);
  return isTaxedEverywhere && there.some(({ rate }) => rate === 0)
    ? zeroRated
    : 'No tax is charged on this sale.';
}
