import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { addressOf, bikeOf, fieldsOf, readBikeFields } from '../../catalogue/fitment/bike-address.ts';

/** A part of the shop, or a diagram's row that the shop does not sell. */
export interface Subject {
  partId?: string;
  number: string;
  name: string;
  seenIn?: { slug: string; ref: string };
  /** Without one, the form starts with the chosen bike. */
  bike?: KnownBike | null;
}

/** The page that has the form, for a link that needs no script. */
export function askAddress({ partId = '', number, name, seenIn, bike = null }: Subject): string {
  const spot = { diagram: seenIn?.slug ?? '', ref: seenIn?.ref ?? '' };
  return addressOf('/ask', { part: partId, number, name, ...spot, ...fieldsOf(bike) });
}

export function readSubject(search: URLSearchParams): Subject {
  const read = (name: string): string => search.get(name)?.trim() ?? '';
  return {
    partId: read('part') || undefined,
    number: read('number'),
    name: read('name'),
    seenIn: read('diagram') ? { slug: read('diagram'), ref: read('ref') } : undefined,
    bike: bikeOf(readBikeFields(search)),
  };
}
