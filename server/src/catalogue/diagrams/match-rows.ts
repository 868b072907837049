import type { DiagramOffer } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { namesAPart } from '@motorcycle-parts/shared/catalogue/parts/part-number';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { sql } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readLiveParts } from '../parts/find-parts.ts';
import { newestReplacement } from '../parts/part-detail.ts';
import type { PricedPart } from '../parts/part-tables.ts';
import { type Audience, partViews } from '../parts/part-view.ts';

interface Row {
  part_id: number | null;
  number: string;
}

interface Candidate {
  listed: PricedPart;
  /** What is sold for it: itself, or its newest replacement. */
  part: Part;
}

/** How many of the parts that share a number are compared. */
const CANDIDATES = 10;
const NOTHING: DiagramOffer = { part: null, replaces: null };

/** The parts that have each number, the one whose SKU it is first. */
async function partsByNumber(db: Database, keys: string[]): Promise<Map<string, number[]>> {
  const { rows } = await sql<{ number_key: string; position: number; id: number }>`
    select number_key, position, id from (
      select number_key, position, id,
        row_number() over (partition by number_key order by position > 0, id) as place
      from part_numbers join parts on parts.id = part_id
      where ${isAmong(db, 'number_key', keys)} and deleted_at is null and (hidden = 0 or superseded_by is not null)
    ) as placed where place <= ${CANDIDATES} order by place`.execute(db);
  const ids = new Map(keys.map((key): [string, number[]] => [key, []]));
  for (const { number_key, position, id } of rows)
    if (position === 0 || namesAPart(number_key)) ids.get(number_key)?.push(id);
  return ids;
}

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

/** The part whose SKU the number is, else one that is not listed for other bikes alone, else the soonest to be had. */
function bestOf(candidates: Candidate[], key: string): Candidate | undefined {
  const merit = ({ listed, part }: Candidate): number =>
    [
      keyOf(listed.sku) === key,
      part.fit?.state !== 'notListed',
      part.inStock,
      canOrder(part.sellable),
    ].reduce((sum, isSo) => 2 * sum + Number(isSo), 0);
  return candidates.toSorted((a, b) => merit(b) - merit(a))[0];
}

/** What the shop sells for each row, in their order. */
export async function matchRows(db: Database, rows: Row[], audience: Audience): Promise<DiagramOffer[]> {
  const chosen = await readLiveParts(
    db,
    rows.flatMap(({ part_id }) => part_id ?? []),
  );
  const chosenIds = new Set<number | null>(chosen.map(({ id }) => id));
  const keys = rows.filter(({ part_id }) => !chosenIds.has(part_id)).map(({ number }) => keyOf(number));
  const byNumber = await partsByNumber(db, [...new Set(keys)]);
  const numbered = await readLiveParts(db, [...byNumber.values()].flat());
  const candidates = await candidatesOf(db, [...chosen, ...numbered], audience);

  return rows.map(({ part_id, number }) => {
    const key = keyOf(number);
    const ids = part_id && chosenIds.has(part_id) ? [part_id] : (byNumber.get(key) ?? []);
    const best = bestOf(
      ids.flatMap((id) => candidates.get(id) ?? []),
      key,
    );
    if (!best) return NOTHING;
    const { listed, part } = best;
    const isReplaced = part._id !== String(listed.id);
    return { part, replaces: isReplaced ? { name: listed.name, number: number || listed.sku } : null };
  });
}
