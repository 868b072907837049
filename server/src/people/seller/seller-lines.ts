import type { Seller } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { countryName } from '@motorcycle-parts/shared/platform/places/countries';

/** What a purchase order, a quote and a statement print below the seller's name. */
export function sellerLines({ address, country, taxNumber, email, phone }: Seller): string[] {
  const numbered = taxNumber && `Tax number ${taxNumber}`;
  return [...address.split(/\r?\n/), countryName(country), numbered, email, phone].filter(Boolean);
}
