import type { DiagramOffer } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { Database } from '../../platform/database/tables.ts';
import { readStrikes } from '../equivalents/false-matches.ts';
import { readLiveParts } from '../parts/find-parts.ts';
import { newestReplacement } from '../parts/part-detail.ts';
import type { PricedPart } from '../parts/part-tables.ts';
import { type Audience, partViews } from '../parts/part-view.ts';
import { holdersOf, listedForAny } from './number-holders.ts';

interface Row {
  part_id: number | null;
  number: string;
}

interface Candidate {
  listed: PricedPart;
  /** What is sold for it: itself, or its newest replacement. */
  part: Part;
}

const NOTHING: DiagramOffer = { part: null, replaces: null };

/** By the listed part's id. One that is hidden and has no replacement is left out. */
async function candidatesOf(
  db: Database,
  parts: PricedPart[],
  audience: Audience,
): Promise<Map<number, Candidate>> {
  const pairs: [listed: PricedPart, sold: PricedPart][] = [];
  for (const listed of parts) {
    const [sold = listed] = await newestReplacement(db, listed);
    if (!sold.hidden) pairs.push([listed, sold]);
  }
  const views = await partViews(
    db,
    pairs.map(([, sold]) => sold),
    audience,
  );
  return new Map(pairs.map(([listed], index) => [listed.id, { listed, part: views[index] as Part }]));
}

/** Keeps the candidates that pass each test in turn. A test that none passes is skipped. */
function narrowed(candidates: Candidate[], ...tests: ((candidate: Candidate) => boolean)[]): Candidate[] {
  return tests.reduce((kept, test) => (kept.some(test) ? kept.filter(test) : kept), candidates);
}

/** What the shop sells for each row, in their order. `bikes` are those that the rows are about, if that is known. */
export async function matchRows(
  db: Database,
  rows: Row[],
  audience: Audience,
  bikes: Bike[] = [],
): Promise<DiagramOffer[]> {
  const pickedIds = rows.flatMap(({ part_id }) => part_id ?? []);
  const picked = await readLiveParts(db, pickedIds);
  const live = new Set<number | null>(picked.map(({ id }) => id));
  const keys = rows.filter(({ part_id }) => !live.has(part_id)).map(({ number }) => keyOf(number));
  const holders = await holdersOf(db, [...new Set(keys)]);
  const holderIds = [...holders.values()].flat();
  const candidates = await candidatesOf(db, [...picked, ...(await readLiveParts(db, holderIds))], audience);
  const forBikes = await listedForAny(db, holderIds, bikes);
  const isStruck = await readStrikes(db, holderIds);

  function byNumber({ part_id, number }: Row): Candidate | undefined {
    const key = keyOf(number);
    const ids = (holders.get(key) ?? []).filter((id) => !(part_id && isStruck(id, part_id)));
    const likeliest = narrowed(
      ids.flatMap((id) => candidates.get(id) ?? []),
      ({ listed }) =>
        bikes.length === 0 || forBikes.has(listed.id) || Boolean(listed.universal) || !listed.has_fitment,
      ({ part }) => part.fit?.state !== 'notListed',
      ({ listed }) => keyOf(listed.sku) === key,
    );
    // The owner has said that two of these are different things, and nothing tells which of them is meant.
    if (likeliest.some((one) => likeliest.some((other) => isStruck(one.listed.id, other.listed.id))))
      return undefined;
    return narrowed(
      likeliest,
      ({ part }) => part.inStock,
      ({ part }) => canOrder(part.sellable),
    )[0];
  }

  return rows.map((row) => {
    const best = row.part_id && live.has(row.part_id) ? candidates.get(row.part_id) : byNumber(row);
    if (!best) return NOTHING;
    const { listed, part } = best;
    if (part._id === String(listed.id)) return { part, replaces: null };
    const name = listed.hidden && !audience.seesStock ? '' : listed.name;
    return { part, replaces: { name, number: row.number || listed.sku } };
  });
}
