import type { DiagramCard, DiagramFilter } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { namesAPart } from '@motorcycle-parts/shared/catalogue/parts/part-number';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type SelectQueryBuilder, sql } from 'kysely';
import { isInList, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { matchingOwners } from '../fitment/listed-bikes.ts';
import { diagramSlug } from './diagram-slug.ts';
import type { DiagramRow } from './diagram-tables.ts';
import { diagramCard } from './diagram-view.ts';

type Diagrams = SelectQueryBuilder<Tables, 'diagrams', DiagramRow>;

export function filteredDiagrams(
  db: Database,
  { visibility = 'visible', ...filter }: Omit<DiagramFilter, 'partId'>,
): Diagrams {
  return db
    .selectFrom('diagrams')
    .selectAll()
    .where(matchingOwners(db, 'diagram_bikes', { ...filter, visibility }));
}

const selectNames = prepared((db, { partId }: { partId: number }) => {
  const names = sql<{ id: number; number_key: string | null; position: number | null }>`
    with recursive older (id) as (
      select id from parts where id = ${partId} and deleted_at is null
      union
      select parts.id from older join parts on parts.superseded_by = older.id where parts.deleted_at is null
    )
    select id, number_key, position from older left join part_numbers on part_id = id`;
  return { compile: () => names.compile(db) };
});

const selectReferences = prepared((db, { ids, keys }: { ids: unknown; keys: unknown }) => {
  const references = sql<{ diagram_id: number; ref: string }>`
    select diagram_id, position, ref from diagram_items where ${isInList(db, 'part_id', ids)}
    union all
    select diagram_id, position, ref from diagram_items where ${isInList(db, 'number_key', keys)}
      and not exists (select 1 from parts where parts.id = part_id and deleted_at is null)
    order by diagram_id, position`;
  return { compile: () => references.compile(db) };
});

/** Where a part is, by diagram: the references of the rows that name it or a part that it supersedes. */
export async function referencesOfPart(db: Database, partId: number): Promise<Map<number, string[]>> {
  const names = await selectNames(db, { partId });
  const ids = names.map(({ id }) => id);
  const keys = names.flatMap(({ number_key: key, position }) =>
    key && namesAPart(key, position === 0) ? key : [],
  );
  const rows = await selectReferences(db, { ids: listOf(db, ids), keys: listOf(db, keys) });
  const references = new Map<number, string[]>();
  for (const { diagram_id, ref } of rows)
    references.set(diagram_id, [...new Set([...(references.get(diagram_id) ?? []), ref])]);
  return references;
}

/** A bike's visible diagrams, by name. */
export async function diagramsFor(db: Database, bike: Bike): Promise<DiagramCard[]> {
  const rows = filteredDiagrams(db, { bike }).orderBy('name_key').orderBy('id').limit(LIMITS.pageSize);
  return (await rows.execute()).map(diagramCard);
}

export async function diagramSlugs(db: Database): Promise<string[]> {
  const rows = filteredDiagrams(db, {}).clearSelect().select(['id', 'name']).orderBy('id');
  return (await rows.execute()).map(diagramSlug);
}
