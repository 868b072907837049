import type {
  DiagramEdit,
  NewDiagram,
  NewDiagramItem,
} from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { referencesOf } from '@motorcycle-parts/shared/catalogue/diagrams/references';
import { fold, keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { insertRows, isAmong } from '../../platform/database/bulk.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { flag, rowId } from '../../platform/database/values.ts';
import { conflict, invalid, notFound } from '../../platform/http/refusal.ts';
import { replaceListedBikes } from '../fitment/listed-bikes.ts';
import { lockCatalogue, withCatalogue } from '../parts/locks.ts';
import { readNumbers } from '../parts/part-numbers.ts';

const SPOT_STEPS = 100_000;

const rounded = (share: number): number => Math.round(share * SPOT_STEPS) / SPOT_STEPS;

/**
 * A row takes its part's name and number where it has none, so that it still says what it is once the part is gone.
 * Everyone can read a row, so a hidden part gives only its category.
 */
async function replaceItems(trx: Transaction, diagram_id: number, items: NewDiagramItem[]): Promise<void> {
  const ids = items.flatMap(({ partId }) => (partId ? rowId(partId) : []));
  // A deleted part is accepted, because a diagram must be saved again as it was read.
  const rows = await trx
    .selectFrom('parts')
    .select(['id', 'name', 'sku', 'hidden', 'category'])
    .where(isAmong(trx, 'id', ids))
    .execute();
  const parts = new Map(rows.map((row) => [String(row.id), row]));
  const numbers = await readNumbers(trx, ids);

  const stored = items.map(({ ref, partId, quantity, remark, spots, ...item }, position) => {
    const part = parts.get(partId ?? '');
    if (partId && !part) throw invalid(`The partId of reference ${ref} must be a part of this shop.`);
    const shown = part?.hidden ? undefined : part;
    const number = item.number || (shown && (shown.sku || numbers.get(shown.id)?.[0])) || '';
    return {
      diagram_id,
      position,
      ref,
      part_id: part?.id ?? null,
      number,
      number_key: keyOf(number),
      name: item.name || (part?.hidden ? part.category || 'Part' : (part?.name ?? '')),
      quantity,
      remark,
      spots: JSON.stringify(spots.map(({ x, y }) => ({ x: rounded(x), y: rounded(y) }))),
    };
  });
  await trx.deleteFrom('diagram_items').where('diagram_id', '=', diagram_id).execute();
  await insertRows(trx, 'diagram_items', stored);
}

async function writeDiagram(trx: Transaction, id: number, edit: DiagramEdit, version: number): Promise<void> {
  const { name, image, width, height, note, hidden, fitment, items } = edit;
  if (fitment) await replaceListedBikes(trx, 'diagram_bikes', id, fitment);
  if (items) await replaceItems(trx, id, items);
  await trx
    .updateTable('diagrams')
    .set({
      name,
      name_key: name && fold(name),
      image,
      width,
      height,
      note,
      hidden: hidden === undefined ? undefined : flag(hidden),
      row_count: items?.length,
      unplaced: items && referencesOf(items).filter(({ spots }) => spots.length === 0).length,
      version,
    })
    .where('id', '=', id)
    .execute();
}

export async function addDiagram(trx: Transaction, draft: NewDiagram, sample = false): Promise<number> {
  await lockCatalogue(trx);
  const { id } = await trx
    .insertInto('diagrams')
    .values({ name: draft.name, name_key: '', image: draft.image, sample: flag(sample) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await writeDiagram(trx, id, draft, 1);
  return id;
}

/** Changes the fields that the edit has. A new picture without a size has an unknown one. */
export async function changeDiagram(trx: Transaction, id: number, edit: DiagramEdit): Promise<void> {
  await lockCatalogue(trx);
  const before = await trx.selectFrom('diagrams').selectAll().where('id', '=', id).executeTakeFirst();
  if (!before) throw notFound('diagram');
  if (edit.ifVersion !== undefined && edit.ifVersion !== before.version)
    throw conflict(
      'diagram_changed',
      'Someone else has changed this diagram since you opened it, so nothing was saved.',
    );
  const isNewPicture = edit.image !== undefined && edit.image !== before.image;
  const size = isNewPicture && { width: edit.width ?? null, height: edit.height ?? null };
  await writeDiagram(trx, id, { ...edit, ...size }, before.version + 1);
}

export function deleteDiagram(db: Database, id: number): Promise<void> {
  return withCatalogue(db, async (trx) => {
    const gone = await trx.deleteFrom('diagrams').where('id', '=', id).returning('id').executeTakeFirst();
    if (!gone) throw notFound('diagram');
  });
}
