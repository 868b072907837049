import type {
  Diagram,
  DiagramCard,
  DiagramOffer,
  ListedDiagram,
  NewDiagramItem,
} from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { fitOf } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Database } from '../../platform/database/tables.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { readListedBikes } from '../fitment/listed-bikes.ts';
import { currentModel } from '../fitment/merged-models.ts';
import type { Audience } from '../parts/part-view.ts';
import { diagramIdIn, diagramSlug } from './diagram-slug.ts';
import type { DiagramRow } from './diagram-tables.ts';
import { matchRows } from './match-rows.ts';

export function diagramCard(row: DiagramRow): DiagramCard {
  const { name, image, width, height } = row;
  return {
    _id: String(row.id),
    slug: diagramSlug(row),
    name,
    image,
    width,
    height,
    sample: Boolean(row.sample),
    parts: row.row_count,
  };
}

export async function listedDiagrams(
  db: Database,
  rows: DiagramRow[],
  references?: Map<number, string[]>,
): Promise<ListedDiagram[]> {
  const ids = rows.map(({ id }) => id);
  const bikes = await readListedBikes(db, 'diagram_bikes', ids);
  return rows.map((row) => ({
    ...diagramCard(row),
    hidden: Boolean(row.hidden),
    fitment: bikes.get(row.id) ?? [],
    unplaced: row.unplaced,
    refs: references?.get(row.id) ?? [],
  }));
}

export async function storedItems(db: Database, id: number): Promise<NewDiagramItem[]> {
  const rows = await db
    .selectFrom('diagram_items')
    .selectAll()
    .where('diagram_id', '=', id)
    .orderBy('position')
    .execute();
  return rows.map(({ ref, part_id, number, name, quantity, remark, spots }) => ({
    ref,
    partId: part_id?.toString() ?? null,
    number,
    name,
    quantity,
    remark,
    spots: JSON.parse(spots),
  }));
}

export async function diagramDetail(db: Database, idOrSlug: string, audience: Audience): Promise<Diagram> {
  const id = diagramIdIn(idOrSlug);
  const row = await db.selectFrom('diagrams').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row || (row.hidden && !audience.seesStock)) throw notFound('diagram');
  const { refs, ...listed } = (await listedDiagrams(db, [row]))[0] as ListedDiagram;
  const items = await storedItems(db, id);
  const rows = items.map(({ partId, number }) => ({ part_id: partId ? Number(partId) : null, number }));
  const offers = await matchRows(db, rows, audience, listed.fitment);
  const { fitment } = listed;
  const bike = audience.bike && fitment.length > 0 ? await currentModel(db, audience.bike) : undefined;
  return {
    ...listed,
    fit: bike && fitOf({ universal: false, fitment }, bike),
    note: row.note,
    version: row.version,
    items: items.map((item, index) => ({ ...item, ...(offers[index] as DiagramOffer) })),
  };
}
