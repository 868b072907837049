import { countryName } from '../../platform/places/countries.ts';
import type { Address } from './delivery-schemas.ts';

export function addressLines({ name, line1, line2, city, region, postalCode, country }: Address): string[] {
  const town = [city, region, postalCode].filter(Boolean).join(', ');
  return [name, line1, line2, town, countryName(country)].filter(Boolean);
}
