import { postalFacts } from './postal-facts.ts';

const POSTCODE_BY_KIND: Record<string, string> = { zip: 'ZIP code', eircode: 'Eircode', pin: 'PIN code' };
const SAY_POSTCODE = ['AU', 'GB', 'GG', 'IM', 'JE', 'NZ'];

const REGION_BY_KIND: Record<string, string> = {
  area: 'Area',
  county: 'County',
  department: 'Department',
  district: 'District',
  do_si: 'Province or city',
  emirate: 'Emirate',
  island: 'Island',
  parish: 'Parish',
  prefecture: 'Prefecture',
  state: 'State',
};

export function postcodeLabel(country: string): string {
  if (SAY_POSTCODE.includes(country)) return 'Postcode';
  return POSTCODE_BY_KIND[postalFacts(country).postcodeKind ?? ''] ?? 'Postal code';
}

/** The postal facts have no `regionKind` for countries with provinces, so that is the default. */
export function regionLabel(country: string): string {
  const { regionKind, regionUse } = postalFacts(country);
  if (regionKind) return REGION_BY_KIND[regionKind] ?? 'Region';
  return regionUse ? 'Province' : 'Region';
}
