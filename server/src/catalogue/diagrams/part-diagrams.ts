import type { ListedDiagram } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { DiagramRow } from './diagram-tables.ts';
import { listedDiagrams } from './diagram-view.ts';
import { filteredDiagrams, referencesOfPart } from './find-diagrams.ts';

/** The first visible diagrams that a part is in, by name, with those of the rider's bike at the front. */
export async function diagramsOfPart(
  db: Database,
  partId: number,
  bike: Bike | undefined,
): Promise<ListedDiagram[]> {
  const references = await referencesOfPart(db, partId);
  if (references.size === 0) return [];
  const firstOf = (filter: { bike?: Bike }): Promise<DiagramRow[]> =>
    filteredDiagrams(db, filter)
      .where(isAmong(db, 'id', [...references.keys()]))
      .orderBy('name_key')
      .orderBy('id')
      .limit(LIMITS.diagramsShown)
      .execute();
  const all = await firstOf({});
  const hers = bike && all.length > 1 ? await firstOf({ bike }) : [];
  const others = all.filter(({ id }) => !hers.some((diagram) => diagram.id === id));
  return listedDiagrams(db, [...hers, ...others].slice(0, LIMITS.diagramsShown), references);
}
