import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { COUNTRIES, countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { postalFacts } from '@motorcycle-parts/shared/platform/places/postal-facts';
import { findRegion } from '@motorcycle-parts/shared/platform/places/regions';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { postcodeRule } from '@motorcycle-parts/shared/selling/delivery/address-form';
import { type Address, addressSchema } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { unguarded } from '../imports/values/sku.ts';
import { quoted, withoutDecimals } from '../imports/values/text.ts';
import type { Details } from './customer-columns.ts';

const FIELD_NAMES: Record<string, string> = {
  line1: 'street',
  line2: 'second line',
  postalCode: 'postcode',
};

let countries: Map<string, string> | undefined;

/** By code or English name. WooCommerce writes some as "United Kingdom (UK)". */
function countryOf(text: string): string | undefined {
  countries ??= new Map([
    ...COUNTRIES.flatMap((code) => [code, countryName(code)].map((name) => [keyOf(name), code] as const)),
    ['uk', 'GB'],
    ['usa', 'US'],
  ]);
  return countries.get(keyOf(text.replace(/\(.*\)$/, '')));
}

/** A spreadsheet takes 01234 for a number and drops the zero. */
function postcodeOf(text: string, country: string): string {
  const { problem } = postcodeRule(country);
  const wholes = /^\d+$/.test(text) && problem(text) ? [`0${text}`, `00${text}`] : [];
  return wholes.find((whole) => !problem(whole)) ?? text;
}

function regionOf(text: string, country: string): string {
  return postalFacts(country).regionUse ? (findRegion(country, text)?.written ?? text) : '';
}

/** An address as the checkout keeps it, or the reason why there is none. */
export function readAddress(details: Details, recipient: string): { address?: Address; note?: string } {
  const country = countryOf(details.country);
  if (!country) {
    const why = details.country ? `the country ${quoted(details.country)} is unknown` : 'it has no country';
    return { note: `The address is left out, because ${why}.` };
  }
  const withCompany = [recipient, details.company].filter(Boolean).join(', ');
  const { data, error } = addressSchema.safeParse({
    name: withCompany.length > LIMITS.name ? recipient : withCompany,
    line1: unguarded(details.line1),
    line2: unguarded(details.line2),
    city: details.city,
    region: details.region && regionOf(unguarded(details.region), country),
    postalCode: postcodeOf(withoutDecimals(unguarded(details.postalCode)), country),
    country,
  });
  if (data) return { address: data };
  const field = String(error.issues[0]?.path[0]);
  return {
    note: `The address is left out, because its ${FIELD_NAMES[field] ?? field} ${error.issues[0]?.message}.`,
  };
}
