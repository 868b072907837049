import { describeBike, type ModelName, modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { MergeEffect, ModelMerge } from '@motorcycle-parts/shared/catalogue/models/model-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { updateRows } from '../../platform/database/bulk.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { conflict, notFound } from '../../platform/http/refusal.ts';
import { type MergeRow, readMerges, respellBy } from '../fitment/merged-models.ts';
import { regroupFlags } from '../fitment-flags/fitment-flags.ts';
import { completeIndex } from '../search/current-index.ts';
import { changingModels } from './change-models.ts';
import { listingsFor } from './count-listings.ts';
import { partCounts } from './count-parts.ts';
import { ridersOf } from './count-riders.ts';
import { stockedModels } from './stocked-models.ts';

type Plan = Pick<MergeEffect, 'kind' | 'into'> & { links: ModelMerge[] };

/**
 * Decides which merges to store. A link always ends at a model that is not merged itself, so no loop can form: asking
 * for a spelling that was merged into this same model makes it the one that is shown.
 */
function planMerge(merges: MergeRow[], stocked: Map<string, ModelName>, { from, into }: ModelMerge): Plan {
  const respell = respellBy(merges);
  const [source, target] = [respell(from), respell(into)];
  const isOneModel = modelKey(source) === modelKey(target);
  if (modelKey(source) !== modelKey(from)) {
    if (isOneModel) return { kind: 'none', into: source, links: [] };
    throw conflict(
      'model_merged',
      `${describeBike(from)} has already been merged into ${describeBike(source)}.`,
    );
  }
  if (merges.length >= LIMITS.modelMerges)
    throw conflict('too_many_merges', `A shop can have at most ${LIMITS.modelMerges} merged spellings.`);
  if (isOneModel)
    return {
      kind: 'rename',
      into,
      links: [
        { from, into },
        { from: into, into },
      ],
    };
  const known = stocked.get(modelKey(target));
  const shown = known ? { make: known.make, model: known.model } : target;
  return { kind: known ? 'merge' : 'rename', into: shown, links: [{ from, into: shown }] };
}

/** Points every merged spelling at the end of its chain, and lets what depends on that follow. */
async function settle(trx: Transaction): Promise<void> {
  const merges = await readMerges(trx);
  const byKey = new Map(merges.map((merge) => [merge.from_key, merge]));
  function endOf(merge: MergeRow): ModelName {
    const into = { make: merge.into_make, model: merge.into_model };
    const next = byKey.get(modelKey(into));
    return next && next !== merge ? endOf(next) : into;
  }
  const moved = merges.flatMap((merge) => {
    const end = endOf(merge);
    if (end.make === merge.current_make && end.model === merge.current_model) return [];
    return { id: merge.id, current_key: modelKey(end), current_make: end.make, current_model: end.model };
  });
  await updateRows(trx, 'model_merges', moved);
  await regroupFlags(trx);
}

async function link(trx: Transaction, { from, into }: ModelMerge): Promise<void> {
  const columns = {
    from_make: from.make,
    from_model: from.model,
    into_make: into.make,
    into_model: into.model,
    current_key: modelKey(into),
    current_make: into.make,
    current_model: into.model,
  };
  await trx
    .insertInto('model_merges')
    .values({ from_key: modelKey(from), ...columns })
    .onConflict((taken) => taken.column('from_key').doUpdateSet(columns))
    .execute();
}

/** What a merge would do. It changes nothing. */
export async function previewMerge(db: Database, merge: ModelMerge): Promise<MergeEffect> {
  const index = await completeIndex(db);
  const { kind, into } = planMerge(await readMerges(db), await stockedModels(db, index), merge);
  const { all: parts, undated } = partCounts(index, merge.from);
  const listings = await listingsFor(db, merge.from, true);
  return { kind, into, parts, undated, ...listings, garages: await ridersOf(db, merge.from) };
}

export async function mergeModels(db: Database, merge: ModelMerge): Promise<void> {
  const stocked = await stockedModels(db, await completeIndex(db));
  await changingModels(db, async (trx) => {
    for (const each of planMerge(await readMerges(trx), stocked, merge).links) await link(trx, each);
    await settle(trx);
  });
}

/** Makes the spelling a model of its own again, with whatever had been merged into it. */
export function undoMerge(db: Database, id: number): Promise<void> {
  return changingModels(db, async (trx) => {
    const { numDeletedRows } = await trx
      .deleteFrom('model_merges')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (!numDeletedRows) throw notFound('merge');
    await settle(trx);
  });
}
