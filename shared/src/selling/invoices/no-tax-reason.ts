import { EU_VAT_AREA, stateAt } from '../../catalogue/tax/reverse-charge.ts';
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
  reverseCharge?: boolean;
}

export const NO_TAX_WORDS = {
  seller: 'The seller charges no tax.',
  zeroRated: 'The goods at 0% are zero-rated.',
};

const REVERSE_CHARGE =
  'Reverse charge: this intra-Community supply is exempt under Article 138 of Directive 2006/112/EC. The buyer accounts for the VAT.';

function isExport(from: string, { country, postalCode }: Destination): boolean {
  if (!from || from === country) return false;
  // The Isle of Man is part of the United Kingdom for VAT, and Northern Ireland's goods follow the EU's rules.
  if (!EU_VAT_AREA.includes(from)) return ![from, country].every((each) => ['GB', 'IM'].includes(each));
  return !stateAt({ country, postalCode });
}

function exportWords(from: string, to: string): string {
  const law = EU_VAT_AREA.includes(from) ? ' (Article 146 of Directive 2006/112/EC)' : '';
  return `No tax is charged: the goods are exported to ${countryName(to)}${law}.`;
}

/** Why some or all of a sale is untaxed. It names a ground only where the facts show one. */
export function noTaxReason(
  { seller, taxRates, noTaxNotes }: Settings,
  { rates, destination, reverseCharge }: Sale,
): string {
  if (!rates.includes(0)) return '';
  if (reverseCharge) return REVERSE_CHARGE;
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
