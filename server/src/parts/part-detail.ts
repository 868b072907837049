import { fitOf } from '@motorcycle-parts/shared/fitment/fit';
import { CATALOGUE_LIMITS } from '@motorcycle-parts/shared/parts/catalogue-limits';
import type { PartDetail } from '@motorcycle-parts/shared/parts/part-schemas';
import { sql } from 'kysely';
import { prepared } from '../database/prepared.ts';
import type { Database } from '../database/tables.ts';
import { readFitment } from '../fitment/store-fitment.ts';
import { type Audience, partViews } from '../search/search-parts.ts';
import { liveParts } from './find-parts.ts';
import { distinctNumbers, readNumbers } from './part-numbers.ts';
import type { PartRow } from './part-tables.ts';
import { partView } from './part-view.ts';

async function replacementOf(db: Database, part: PartRow): Promise<PartRow[]> {
  const chain = new Map<number, PartRow>();
  for (let id = part.superseded_by; id && !chain.has(id); ) {
    const next = await liveParts(db).where('id', '=', id).executeTakeFirst();
    if (!next) break;
    chain.set(id, next);
    id = next.superseded_by;
  }
  return [...chain.values()].filter(({ hidden }) => !hidden).slice(-1);
}

const selectReplacedNumbers = prepared((db, { id }: { id: number }) =>
  db
    .withRecursive('older(id)', (query) =>
      query
        .selectFrom('parts')
        .select('id')
        .where('superseded_by', '=', id)
        .union(
          query.selectFrom('older').innerJoin('parts', 'parts.superseded_by', 'older.id').select('parts.id'),
        ),
    )
    .selectFrom('part_numbers')
    .select('number')
    .where('part_id', 'in', (query) => query.selectFrom('older').select('id'))
    .orderBy('part_id')
    .orderBy('position')
    .limit(sql.lit(CATALOGUE_LIMITS.numbers)),
);

async function replacedNumbersOf(db: Database, { id }: PartRow): Promise<string[]> {
  return distinctNumbers((await selectReplacedNumbers(db, { id })).map(({ number }) => number));
}

async function optionsOf(db: Database, part: PartRow, audience: Audience): Promise<PartDetail['options']> {
  if (!part.family_key) return [];
  const rows = await liveParts(db)
    .where('family_key', '=', part.family_key)
    // Said again, so that the index of families is used.
    .where('family_key', '<>', sql.lit(''))
    .where((row) => row.or([row('hidden', '=', 0), row('id', '=', part.id)]))
    .orderBy('id')
    .limit(CATALOGUE_LIMITS.options)
    .execute();
  if (rows.length < 2) return [];
  const parts = await partViews(db, rows, audience);
  return parts.map((option, index) => ({ ...option, optionLabel: rows[index]?.option_label || option.name }));
}

export async function partDetail(db: Database, row: PartRow, audience: Audience): Promise<PartDetail> {
  const { settings, admin, bike } = audience;
  const fitment = (row.has_fitment && (await readFitment(db, [row.id])).get(row.id)) || [];
  const universal = Boolean(row.universal);
  const [replacement] = row.superseded_by ? await partViews(db, await replacementOf(db, row), audience) : [];
  return {
    ...partView(row, settings, admin),
    ...(bike && { fit: fitOf({ universal, fitment }, bike) }),
    ...(admin && { supersededBy: row.superseded_by ? String(row.superseded_by) : null }),
    numbers: (await readNumbers(db, [row.id])).get(row.id) ?? [],
    fitment,
    universal,
    family: row.family,
    optionLabel: row.option_label,
    replacement: replacement ?? null,
    replacedNumbers: await replacedNumbersOf(db, row),
    options: await optionsOf(db, row, audience),
  };
}
