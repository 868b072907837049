import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { addressOf, fieldsOf } from '../fitment/bike-address.ts';

/** Pass a bike only if it differs from the chosen one, because the part's page reads that from a cookie. */
export function partAddress({ slug }: { slug: string }, bike: KnownBike | null = null): string {
  return addressOf(`/parts/${encodeURIComponent(slug)}`, fieldsOf(bike));
}
