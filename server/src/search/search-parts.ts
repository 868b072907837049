import type { Bike, KnownBike } from '@motorcycle-parts/shared/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import type { Facets, Suggestions } from '@motorcycle-parts/shared/search/search-schemas';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import { isInList, listOf } from '../database/bulk.ts';
import { prepared } from '../database/prepared.ts';
import type { Database } from '../database/tables.ts';
import { fitsOfRows } from '../fitment/fits.ts';
import { liveParts } from '../parts/find-parts.ts';
import type { PartRow } from '../parts/part-tables.ts';
import { partView } from '../parts/part-view.ts';
import { readSettings } from '../settings/settings.ts';
import { applyFacets, countFacets, soldOutAmong } from './facets.ts';
import { type PartListQuery, selectParts } from './select-parts.ts';

export interface Audience {
  settings: Settings;
  admin: boolean;
  bike: Bike | null | undefined;
}

export async function partViews(
  db: Database,
  rows: PartRow[],
  { settings, admin, bike }: Audience,
): Promise<Part[]> {
  const fits = bike && (await fitsOfRows(db, rows, bike));
  return rows.map((row) => {
    const part = partView(row, settings, admin);
    if (fits) part.fit = fits.get(row.id);
    return part;
  });
}

function firstBike(
  ...candidates: (Partial<Record<keyof Bike, string | number | null>> | null | undefined)[]
): KnownBike | null {
  const bike = candidates.find((each) => each?.make && each.model);
  return bike
    ? { make: String(bike.make), model: String(bike.model), year: Number(bike.year) || null }
    : null;
}

export interface Search extends PartListQuery {
  range: [number, number];
  bike?: Bike | undefined;
}

export interface Found extends Suggestions {
  missed: boolean;
  facets(): Promise<Facets>;
}

const selectPage = prepared((db, { ids }: { ids: unknown }) => liveParts(db).where(isInList(db, 'id', ids)));

/** One page of parts. The index chooses them, and the database gives their price and stock. */
export async function searchParts(db: Database, search: Search, admin: boolean): Promise<Found> {
  const { filter = {}, range } = search;
  const settings = await readSettings(db);
  const { parts: selected, match, missed } = await selectParts(db, search, settings);
  const soldOut = filter.inStock === undefined ? undefined : await soldOutAmong(db, selected, settings);
  const filtered = applyFacets(selected, filter, soldOut ?? new Set());

  const ids = filtered.slice(range[0], range[1] + 1).map(({ id }) => id);
  const rows = await selectPage(db, { ids: listOf(db, ids) });
  const byId = new Map(rows.filter((row) => admin || !row.hidden).map((row) => [row.id, row]));
  const understood = match?.understood ?? null;
  const fitFor = firstBike(search.bike, filter, understood);
  const parts = await partViews(
    db,
    ids.flatMap((id) => byId.get(id) ?? []),
    { settings, admin, bike: fitFor },
  );
  for (const part of parts) {
    const replaces = match?.replaces.get(Number(part._id));
    if (replaces) part.replaces = replaces;
  }
  return {
    parts,
    total: filtered.length,
    understood,
    fitFor,
    guessed: match?.guessed ?? false,
    missed,
    facets: async () =>
      countFacets(selected, filter, soldOut ?? (await soldOutAmong(db, selected, settings))),
  };
}
