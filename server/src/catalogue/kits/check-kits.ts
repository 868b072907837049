import {
  describeBike,
  describeYears,
  type ModelName,
  modelKey,
} from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { coversYear } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { partIdsOf } from '@motorcycle-parts/shared/catalogue/kits/kit-parts';
import type { CheckedPart, Kit } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { readListedBikes } from '../fitment/listed-bikes.ts';
import { readMerges, respellBy } from '../fitment/merged-models.ts';
import { fitmentOf } from '../fitment/store-fitment.ts';
import { type ListedPart, readKitParts } from './kit-parts.ts';
import { type KitRow, linesOf } from './kit-tables.ts';

interface Draft {
  fitment: Fitment[];
  partIds: string[];
}

type RowsOf = (partId: number, bike: ModelName) => Fitment[];

const NAMED_BIKES = 3;

/** A gap starts at the bike's first year or just after a row's last, so only those years are tried. */
function coversAllYears(rows: Fitment[], bike: Fitment): boolean {
  const afterRows = rows.flatMap(({ yearTo }) => (yearTo === null ? [] : yearTo + 1));
  return [bike.yearFrom ?? LIMITS.firstYear, ...afterRows]
    .filter((year) => coversYear(bike, year))
    .every((year) => rows.some((row) => coversYear(row, year)));
}

function warningsOf({ listed, sold }: ListedPart, bikes: Fitment[], rowsOf: RowsOf): string[] {
  if (!sold) return [`${listed.deleted_at ? 'Deleted' : 'Hidden'}, so riders cannot buy it`];
  if (sold.universal || !sold.has_fitment) return [];
  const unlisted = bikes.flatMap((bike) => {
    const rows = rowsOf(sold.id, bike);
    if (coversAllYears(rows, bike)) return [];
    const years = [...new Set(rows.map(describeYears))].join(', ');
    return years
      ? `Listed for the ${describeBike(bike)} only in ${years}`
      : `Not listed for the ${describeBike(bike)}`;
  });
  const distinct = [...new Set(unlisted)];
  const more = distinct.length - NAMED_BIKES;
  return more > 1
    ? [...distinct.slice(0, NAMED_BIKES), `Not listed for ${more} more of the bikes`]
    : distinct;
}

/** Gives a way to look up a part's rows for a bike's model, under any of its merged spellings. */
async function readListings(db: Database, ids: number[], bikes: Fitment[]): Promise<RowsOf> {
  const merges = await readMerges(db);
  const respell = respellBy(merges);
  const keyOf = (bike: ModelName): string => modelKey(respell(bike));
  const keys = new Set(bikes.map(keyOf));
  const merged = merges.flatMap(({ from_key, current_key }) => (keys.has(current_key) ? from_key : []));
  const rows = await db
    .selectFrom('fitment')
    .selectAll()
    .where(isAmong(db, 'part_id', ids))
    .where(isAmong(db, 'model_key', [...keys, ...merged]))
    .orderBy('position')
    .execute();
  const listings = groupBy(rows, (row) => `${row.part_id}/${keyOf(row)}`, fitmentOf);
  return (partId, bike) => listings.get(`${partId}/${keyOf(bike)}`) ?? [];
}

/** The parts of each draft, with what its owner should know of them. An id that no part has is left out. */
export async function checkKits(db: Database, drafts: Draft[]): Promise<CheckedPart[][]> {
  const parts = await readKitParts(
    db,
    drafts.flatMap(({ partIds }) => partIds),
  );
  const soldIds = [...parts.values()].flatMap(({ sold }) => sold?.id ?? []);
  const rowsOf = await readListings(
    db,
    soldIds,
    drafts.flatMap(({ fitment }) => fitment),
  );

  return drafts.map(({ fitment, partIds }) =>
    partIds.flatMap((partId) => {
      const part = parts.get(partId);
      if (!part) return [];
      const { listed, sold } = part;
      return {
        partId,
        name: listed.name,
        sku: listed.sku,
        img: listed.img,
        replacedBy: sold && sold !== listed ? sold.name : null,
        warnings: warningsOf(part, fitment, rowsOf),
      };
    }),
  );
}

/** The kits as the team sees them. */
export async function kitViews(db: Database, rows: KitRow[]): Promise<Kit[]> {
  const bikes = await readListedBikes(
    db,
    'kit_bikes',
    rows.map(({ id }) => id),
  );
  const kits = rows.map((row) => ({
    _id: String(row.id),
    name: row.name,
    note: row.note,
    sample: Boolean(row.sample),
    hidden: Boolean(row.hidden),
    fitment: bikes.get(row.id) ?? [],
    lines: linesOf(row),
  }));
  const checked = await checkKits(
    db,
    kits.map(({ fitment, lines }) => ({ fitment, partIds: partIdsOf(lines) })),
  );
  return kits.map((kit, index) => ({
    ...kit,
    toCheck: checked[index]?.filter(({ warnings }) => warnings.length > 0).length ?? 0,
  }));
}
