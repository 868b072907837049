import type { Equivalent, Match } from '@motorcycle-parts/shared/catalogue/equivalents/equivalent-schemas';
import type { FitState } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Fit } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { addToGroup } from '../../platform/group-by.ts';
import { fitsOfRows } from '../fitment/fits.ts';
import { readLiveParts } from '../parts/find-parts.ts';
import { type Audience, partView } from '../parts/part-view.ts';
import { type FoundMatch, findMatches } from './find-matches.ts';

type Shopper = Omit<Audience, 'seesStock'>;

const SUPPLY_ORDER: Record<FoundMatch['supply'], number> = { inStock: 0, special: 1, soldOut: 2 };
const FIT_ORDER: Record<FitState, number> = { fits: 0, universal: 1, noData: 2, notListed: 3 };

/** For each part its best matches: those in stock first, and among those the ones that fit the bike. */
async function bestOf(
  db: Database,
  found: FoundMatch[],
  most: number,
  { terms, seesStock, bike }: Audience,
): Promise<Map<number, Equivalent[]>> {
  const best = new Map<number, Equivalent[]>();
  if (found.length === 0) return best;
  const fits = bike ? await fitsOfRows(db, found, bike) : new Map<number, Fit>();
  const fitOrder = ({ id }: FoundMatch): number => FIT_ORDER[fits.get(id)?.state ?? 'noData'];
  const counts = new Map<number, number>();
  const kept = found
    .toSorted(
      (a, b) => SUPPLY_ORDER[a.supply] - SUPPLY_ORDER[b.supply] || fitOrder(a) - fitOrder(b) || a.id - b.id,
    )
    .filter(({ of }) => {
      const count = counts.get(of) ?? 0;
      counts.set(of, count + 1);
      return count < most;
    });

  const read = await readLiveParts(
    db,
    kept.map(({ id }) => id),
  );
  const rows = new Map(read.map((row) => [row.id, row]));
  const time = now();
  for (const { of, id, sharedNumber } of kept) {
    const row = rows.get(id);
    if (!row) continue;
    const part = Object.assign(partView(row, terms, seesStock, time), { fit: fits.get(id), sharedNumber });
    addToGroup(best, of, part);
  }
  return best;
}

interface Wanted {
  most: number;
  /** Leaves out the matches for which it is false, before the best are chosen. */
  keep?: (match: FoundMatch) => boolean;
}

/** The parts that a shopper is offered in place of each of these, by its id. A part without any is left out. */
export async function equivalentsOf(
  db: Database,
  ids: number[],
  shopper: Shopper,
  { most, keep = () => true }: Wanted = { most: LIMITS.equivalents },
): Promise<Map<number, Equivalent[]>> {
  const found = await findMatches(db, ids, shopper.terms);
  const offered = found.filter((match) => !match.hidden && !match.struck && keep(match));
  return bestOf(db, offered, most, { ...shopper, seesStock: false });
}

/** The few equivalents that a line can be swapped for. All of them can be ordered. */
export function swapsFor(db: Database, ids: number[], shopper: Shopper): Promise<Map<number, Equivalent[]>> {
  return equivalentsOf(db, ids, shopper, { most: LIMITS.swaps, keep: ({ supply }) => supply !== 'soldOut' });
}

/** For the team: with the matches that are hidden or struck. */
export async function matchesOf(db: Database, id: number, terms: Audience['terms']): Promise<Match[]> {
  const found = await findMatches(db, [id], terms);
  const struck = new Set(found.flatMap((match) => (match.struck ? String(match.id) : [])));
  const best = await bestOf(db, found, LIMITS.numberMatches, { terms, seesStock: true, bike: null });
  return (best.get(id) ?? []).map((part) => ({ ...part, struck: struck.has(part._id) }));
}
