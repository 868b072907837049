import type { NewPart, PartChanges } from '@motorcycle-parts/shared/parts/part-schemas';
import type { Database, Transaction } from '../database/tables.ts';
import { fold, searchText } from '../database/text.ts';
import { flag, now } from '../database/values.ts';
import { conflict, invalid, notFound } from '../http/refusal.ts';
import { lockCatalogue } from '../settings/catalogue-lock.ts';
import { exactMinor } from '../settings/currency.ts';
import { readSettings } from '../settings/settings.ts';
import { lockParts, setAvailable } from '../stock/stock.ts';
import { findPart, liveParts } from './find-parts.ts';
import type { PartRow } from './part-tables.ts';
import { slugChoices } from './slug.ts';

type Details = Pick<
  PartRow,
  'name' | 'description' | 'img' | 'sku' | 'brand' | 'category' | 'price' | 'minqty' | 'hidden'
>;
type Columns = Details & Pick<PartRow, 'name_key' | 'search_text'>;

const BLANK: Details = {
  name: '',
  description: '',
  img: '',
  sku: '',
  brand: '',
  category: '',
  price: 0,
  minqty: 0,
  hidden: 0,
};

async function columnsAfter(trx: Transaction, before: Details, changes: PartChanges): Promise<Columns> {
  const { currency } = await readSettings(trx);
  const { name, description, img, sku, brand, category, minqty } = { ...before, ...changes };
  const price = changes.price === undefined ? before.price : exactMinor('price', changes.price, currency);
  const hidden = changes.hidden === undefined ? before.hidden : flag(changes.hidden);
  if (price === 0 && !hidden) throw invalid('price must be above 0, unless the part is hidden.');

  const twin = sku && sku !== before.sku && (await liveParts(trx).where('sku', '=', sku).executeTakeFirst());
  if (twin) throw conflict('sku_taken', `The SKU ${sku} already belongs to ${twin.name}.`);

  const keys = { name_key: fold(name), search_text: searchText(name, sku, brand, category, description) };
  return { name, description, img, sku, brand, category, minqty, price, hidden, ...keys };
}

export async function insertPart(
  trx: Transaction,
  part: NewPart,
  actorId: number | null,
  sample = false,
): Promise<number> {
  const columns = { ...(await columnsAfter(trx, BLANK, part)), sample: flag(sample), created_at: now() };
  const slugs = slugChoices(part.name);
  let row: PartRow | undefined;
  while (!row) {
    row = await trx
      .insertInto('parts')
      .values({ ...columns, slug: slugs.next().value })
      .onConflict((taken) => taken.column('slug').doNothing())
      .returningAll()
      .executeTakeFirst();
  }
  await setAvailable(trx, row, part.maxqty, { reason: 'opening', actorId });
  return row.id;
}

export function addPart(db: Database, part: NewPart, actorId: number): Promise<number> {
  return db.transaction().execute(async (trx) => {
    await lockCatalogue(trx);
    return insertPart(trx, part, actorId);
  });
}

async function lockPart(trx: Transaction, idOrSlug: string): Promise<PartRow> {
  await lockCatalogue(trx);
  const found = await findPart(trx, idOrSlug);
  const part = found && (await lockParts(trx, [found.id])).get(found.id);
  if (!part) throw notFound('part');
  return part;
}

/** Stock changes only when `maxqty` is sent, so that an edit never undoes a sale made meanwhile. */
export function changePart(
  db: Database,
  idOrSlug: string,
  changes: PartChanges,
  actorId: number,
): Promise<PartRow> {
  return db.transaction().execute(async (trx) => {
    const part = await lockPart(trx, idOrSlug);
    if (changes.maxqty !== undefined)
      await setAvailable(trx, part, changes.maxqty, { reason: 'adjustment', actorId });
    return trx
      .updateTable('parts')
      .set(await columnsAfter(trx, part, changes))
      .where('id', '=', part.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

/** Deleting hides for good: orders and the stock history still point at the row. */
export async function deleteParts(trx: Transaction, ids: number[]): Promise<void> {
  for (const id of ids.toSorted((a, b) => a - b)) {
    // The slug is freed for a new part of the same name. No slug has a colon.
    await trx
      .updateTable('parts')
      .set({ deleted_at: now(), slug: `deleted:${id}` })
      .where('id', '=', id)
      .execute();
  }
}

export function deletePart(db: Database, idOrSlug: string): Promise<void> {
  return db.transaction().execute(async (trx) => deleteParts(trx, [(await lockPart(trx, idOrSlug)).id]));
}
