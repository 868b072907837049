import type { Facets, Suggestions } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { partTexts, withFindings } from '../parts/part-texts.ts';
import { readSaleTerms } from '../parts/sale-terms.ts';
import { fitsInIndex } from './bikes/bike-filter.ts';
import { applyFacets, countFacets, soldOutAmong } from './facets.ts';
import { type BikeSearch, selectForBike } from './select-for-bike.ts';

export interface Search extends BikeSearch {
  range: [number, number];
}

export interface Found extends Omit<Suggestions, 'parts'> {
  /** Each part as JSON. */
  texts: string[];
  missed: boolean;
  facets(): Promise<Facets>;
}

/** One page of parts. The index chooses them, and the database gives their price and stock. */
export async function searchParts(db: Database, search: Search, admin: boolean): Promise<Found> {
  const { filter = {}, range } = search;
  const terms = await readSaleTerms(db);
  const { index, parts: selected, match, fitFor } = await selectForBike(db, search, terms.revision);
  const soldOut = filter.inStock === undefined ? undefined : await soldOutAmong(db, selected, terms);
  const filtered = applyFacets(selected, filter, soldOut ?? new Set());

  const page = filtered.slice(range[0], range[1] + 1);
  const understood = match?.understood ?? null;
  const fits = fitFor && fitsInIndex(index, page, fitFor);
  const ids = page.map(({ id }) => id);
  const plain = await partTexts(db, ids, terms, admin);
  const texts: string[] = [];
  for (const [place, id] of ids.entries()) {
    const text = plain.get(id);
    if (text) texts.push(withFindings(text, fits?.[place], match?.replaces.get(id)));
  }
  return {
    texts,
    total: filtered.length,
    understood,
    fitFor,
    guessed: match?.guessed ?? false,
    loosened: match?.loosened ?? null,
    missed: match?.missed ?? false,
    facets: async () => countFacets(selected, filter, soldOut ?? (await soldOutAmong(db, selected, terms))),
  };
}
