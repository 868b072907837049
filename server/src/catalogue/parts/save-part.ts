import { isDeepStrictEqual } from 'node:util';
import type { NewPart, PartChanges, PartEdit } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { breaksLevels } from '@motorcycle-parts/shared/catalogue/parts/reorder-levels';
import { describeDifferences } from '../../people/changes/differences.ts';
import { logChange } from '../../people/changes/log-change.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now, rowId } from '../../platform/database/values.ts';
import { type Attempt, makeOnce } from '../../platform/http/idempotency.ts';
import { invalid } from '../../platform/http/refusal.ts';
import { exactMinor, shopCurrency } from '../../platform/money/currency.ts';
import { queueWebhooks } from '../../platform/webhooks/queue-webhooks.ts';
import { readFitment } from '../fitment/store-fitment.ts';
import { enteredPrices } from '../prices/entered-prices.ts';
import { pricesInWords } from '../prices/price-words.ts';
import { setAvailable, setOnHand } from '../stock/stock.ts';
import { findPart, requirePart } from './find-parts.ts';
import { lockCatalogue, lockParts, withCatalogue } from './locks.ts';
import { readNumbers } from './part-numbers.ts';
import type { PartRow } from './part-tables.ts';
import { requireVersion } from './part-version.ts';
import { nextRevision } from './revision.ts';
import { noSuchReplacement } from './supersession.ts';
import { type PartWrite, writeParts } from './write-parts.ts';
import { type ReadLeadTimes, writeSupplies } from './write-supplies.ts';

async function writeOf(trx: Transaction, changes: PartChanges, before?: PartRow): Promise<PartWrite> {
  const { maxqty: _stock, supplies: _supplies, price, sale, breaks, cost, supersededBy, ...same } = changes;
  const currency = await shopCurrency(trx);
  const write: PartWrite = { ...same, ...enteredPrices({ price, sale, breaks }, before, currency) };
  if (breaksLevels(changes, { reorderAt: before?.reorder_at, reorderTo: before?.reorder_to }))
    throw invalid('reorderTo must not be below the reorder level.');
  if (cost !== undefined) write.cost = cost && exactMinor('cost', cost, currency);
  if (supersededBy) {
    const replacement = await findPart(trx, supersededBy);
    if (!replacement) throw noSuchReplacement();
    write.supersededBy = replacement.id;
  } else if (supersededBy !== undefined) write.supersededBy = null;
  return write;
}

async function saveSupplies(
  trx: Transaction,
  id: number,
  { supplies }: PartChanges,
  readLeadTimes: ReadLeadTimes,
): Promise<void> {
  if (!supplies) return;
  const currency = await shopCurrency(trx);
  const stored = supplies.map((supply) => ({
    ...supply,
    supplierId: rowId(supply.supplierId),
    cost: supply.cost && exactMinor('The costs of supplies', supply.cost, currency),
  }));
  await writeSupplies(trx, new Map([[id, stored]]), readLeadTimes);
}

export async function insertPart(
  trx: Transaction,
  part: NewPart,
  actorId: number | null,
  sample = false,
): Promise<number> {
  const [id = 0] = await writeParts(trx, [await writeOf(trx, part)], { sample });
  const empty = { id, name: part.name, on_hand: 0, reserved: 0 };
  await setOnHand(trx, empty, part.maxqty, { reason: 'opening', actorId });
  return id;
}

export function addPart(
  db: Database,
  part: NewPart,
  attempt: Attempt,
  actorId: number,
  readLeadTimes: ReadLeadTimes,
): Promise<number> {
  return withCatalogue(db, async (trx) => {
    return makeOnce(trx, 'part', actorId, attempt, async () => {
      const id = await insertPart(trx, part, actorId);
      await saveSupplies(trx, id, part, readLeadTimes);
      return id;
    });
  });
}

/** Takes the catalogue's lock but not the part's, which the caller must take together with any other part's. */
async function idToWrite(trx: Transaction, idOrSlug: string): Promise<number> {
  await lockCatalogue(trx);
  return (await requirePart(trx, idOrSlug)).id;
}

/** A program that writes a part back whole must not cause a `part.updated`, which it might answer with another write. */
async function withoutSameLists(trx: Transaction, id: number, changes: PartChanges): Promise<PartChanges> {
  const { fitment, numbers, ...others } = changes;
  const isNewFitment = fitment && !isDeepStrictEqual(fitment, (await readFitment(trx, [id])).get(id) ?? []);
  const areNewNumbers = numbers && !isDeepStrictEqual(numbers, (await readNumbers(trx, [id])).get(id) ?? []);
  return { ...others, ...(isNewFitment && { fitment }), ...(areNewNumbers && { numbers }) };
}

async function logPrices(trx: Transaction, before: PartRow, actorId: number): Promise<void> {
  const after = await requirePart(trx, String(before.id));
  const { id, name, sku, currency } = after;
  const summary = describeDifferences(pricesInWords(before, currency), pricesInWords(after, currency));
  await logChange(trx, actorId, {
    kind: 'prices',
    subject: sku ? `${name} (${sku})` : name,
    partId: id,
    summary,
  });
}

/** Stock changes only when `maxqty` is sent, so that an edit never undoes a sale made meanwhile. */
export function changePart(
  db: Database,
  idOrSlug: string,
  { ifVersion, ...changes }: PartEdit,
  actorId: number,
  readLeadTimes: ReadLeadTimes,
): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const id = await idToWrite(trx, idOrSlug);
    const part = (await lockParts(trx, [id])).get(id) as PartRow;
    if (ifVersion !== undefined) await requireVersion(trx, part, ifVersion);
    if (changes.maxqty !== undefined)
      await setAvailable(trx, part, changes.maxqty, { reason: 'adjustment', actorId });
    const write = await writeOf(trx, await withoutSameLists(trx, id, changes), part);
    await writeParts(trx, [{ ...write, id }], { actorId });
    await logPrices(trx, part, actorId);
    await saveSupplies(trx, id, changes, readLeadTimes);
    return id;
  });
}

/** Marks the parts as deleted but keeps their rows, because orders and the stock history still point at them. */
export async function deleteParts(trx: Transaction, ids: number[]): Promise<void> {
  const revision = await nextRevision(trx);
  const older = await trx
    .selectFrom('parts')
    .select('id')
    .where(isAmong(trx, 'superseded_by', ids))
    .execute();
  // All are locked at once, in id order. Locking a deleted part first could deadlock with an order for both parts.
  await lockParts(trx, [0, ...ids, ...older.map(({ id }) => id)]);
  for (const id of ids) {
    // The parts that this one replaced are pointed at its own replacement, if it has one.
    const next = trx.selectFrom('parts as gone').select('gone.superseded_by').where('gone.id', '=', id);
    await trx
      .updateTable('parts')
      .set({ superseded_by: next, revision })
      .where('superseded_by', '=', id)
      .execute();
    // The slug is freed for a new part of the same name. No slug has a colon.
    await trx
      .updateTable('parts')
      .set({ deleted_at: now(), slug: `deleted:${id}`, superseded_by: null, category_id: null, revision })
      .where('id', '=', id)
      .execute();
  }
  await queueWebhooks(
    trx,
    'part.updated',
    older.flatMap(({ id }) => (ids.includes(id) ? [] : id)),
  );
  await queueWebhooks(trx, 'part.deleted', ids);
  for (const table of ['old_slugs', 'part_numbers', 'restock_alerts', 'past_prices'] as const) {
    await trx
      .deleteFrom(table)
      .where(isAmong(trx, 'part_id', ids))
      .execute();
  }
}

export function deletePart(db: Database, idOrSlug: string): Promise<void> {
  return db.transaction().execute(async (trx) => deleteParts(trx, [await idToWrite(trx, idOrSlug)]));
}
