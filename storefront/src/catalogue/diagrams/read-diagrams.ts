import type { ListedDiagram } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { AstroGlobal } from 'astro';
import { read } from '../../platform/api/page-api.ts';
import { addressOf } from '../fitment/bike-address.ts';

/** The first diagrams by name. */
export function readDiagrams(astro: AstroGlobal, filter: { bike: KnownBike }): Promise<ListedDiagram[]> {
  const query = {
    filter: JSON.stringify(filter),
    range: `[0,${LIMITS.diagramsShown - 1}]`,
    sort: '["name","ASC"]',
  };
  return read(astro, addressOf('/diagrams', query));
}
