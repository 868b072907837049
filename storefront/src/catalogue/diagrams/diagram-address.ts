import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { addressOf, fieldsOf } from '../fitment/bike-address.ts';

/** The id of a reference's rows. A reference is any text, and an id may hold no space. */
export function referenceId(ref: string): string {
  return `ref-${encodeURIComponent(ref)}`;
}

/** Takes a bike as `partAddress` does. With a reference, the page opens with it lit. */
export function diagramAddress({ slug }: { slug: string }, bike: KnownBike | null = null, ref = ''): string {
  const page = addressOf(`/diagrams/${encodeURIComponent(slug)}`, fieldsOf(bike));
  return ref ? `${page}#${referenceId(ref)}` : page;
}
