import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { type RawBuilder, sql } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';

// These read the database's indexes and not the catalogue in memory, which takes a while to build after a start.

/** The ids of the parts that have a number, with one more than a line offers if there are more. */
export type IdsOf = (number: string) => number[];

type Match = { code: string; id: number };

/** A hidden part counts only as the way to its replacement. */
const MAY_BE_OFFERED = sql`parts.deleted_at is null and (parts.hidden = 0 or parts.superseded_by is not null)`;

/** A UPC, an EAN and a GTIN-14 are one code with more or fewer zeros in front, which spreadsheets also drop. */
function barcodeForms(number: string): string[] {
  const key = keyOf(number);
  const digits = /^\d{11,14}$/.test(key) ? key.replace(/^0+/, '') : '';
  const padded = digits ? [12, 13, 14].map((length) => digits.padStart(length, '0')) : [];
  return [...new Set([number.toLowerCase(), key, ...padded])];
}

async function idsByCode(db: Database, matches: RawBuilder<unknown>): Promise<Map<string, number[]>> {
  const { rows } = await sql<Match>`
    select code, id from (
      select code, id, row_number() over (partition by code order by id) as place from (${matches}) as matches
    ) as placed where place <= ${LIMITS.padChoices + 1}`.execute(db);
  return groupBy(
    rows,
    ({ code }) => code,
    ({ id }) => id,
  );
}

/** Looks up whole SKUs, part numbers and barcodes, in any spelling. */
export async function findNumbers(db: Database, written: string[]): Promise<IdsOf> {
  const numbers = [...new Set(written)].filter((number) => number.length <= LIMITS.search && keyOf(number));
  const [byKey, byBarcode] = await Promise.all([
    idsByCode(
      db,
      sql`select distinct number_key as code, parts.id from part_numbers join parts on parts.id = part_id
        where ${isAmong(db, 'number_key', numbers.map(keyOf))} and ${MAY_BE_OFFERED}`,
    ),
    idsByCode(
      db,
      sql`select code, id from (
          select lower(barcode) as code, id from parts where barcode <> '' and ${MAY_BE_OFFERED}
        ) as coded where ${isAmong(db, 'code', numbers.flatMap(barcodeForms))}`,
    ),
  ]);
  const found = new Map(
    numbers.map((number) => {
      const scanned = barcodeForms(number).flatMap((form) => byBarcode.get(form) ?? []);
      return [number, [...new Set([...(byKey.get(keyOf(number)) ?? []), ...scanned])]];
    }),
  );
  return (number) => found.get(number) ?? [];
}
