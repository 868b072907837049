import { COUNTRIES, countryName } from '@motorcycle-parts/shared/platform/places/countries';

/** Names by code, in the order of the names. */
export function countryChoices(codes: readonly string[]): Record<string, string> {
  const named = codes.map((code) => [code, countryName(code)] as const);
  return Object.fromEntries(named.sort(([, one], [, other]) => one.localeCompare(other, 'en')));
}

export const ALL_COUNTRIES = countryChoices(COUNTRIES);
