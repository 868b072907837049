import type { ListedDiagram } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { AstroGlobal } from 'astro';
import { read } from '../../platform/api/page-api.ts';
import { addressOf } from '../fitment/bike-address.ts';

/** A common washer is in hundreds of diagrams, and a page shows no more than this many. */
const MOST = 12;

/** The first diagrams by name. */
export function readDiagrams(
  astro: AstroGlobal,
  filter: { partId?: string; bike?: KnownBike },
): Promise<ListedDiagram[]> {
  const query = { filter: JSON.stringify(filter), range: `[0,${MOST - 1}]`, sort: '["name","ASC"]' };
  return read(astro, addressOf('/diagrams', query));
}

/** The diagrams that a part is in, those of the rider's bike first. */
export async function readPartDiagrams(
  astro: AstroGlobal,
  partId: string,
  bike: KnownBike | null,
): Promise<ListedDiagram[]> {
  const all = await readDiagrams(astro, { partId });
  const hers = bike && all.length > 1 ? await readDiagrams(astro, { partId, bike }) : [];
  const others = all.filter(({ _id }) => !hers.some((diagram) => diagram._id === _id));
  return [...hers, ...others].slice(0, MOST);
}
