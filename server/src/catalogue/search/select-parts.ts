import type { PartFilter } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { LRUCache } from 'lru-cache';
import type { Database } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import type { ListQuery } from '../../platform/http/list-query.ts';
import type { CurrentTerms } from '../parts/sale-terms.ts';
import { partsFor } from './bikes/bike-filter.ts';
import type { CatalogueIndex, Entry, Shown } from './catalogue-index.ts';
import { currentIndex } from './current-index.ts';
import { applyDetailFilters } from './detail-filters.ts';
import { matchQuery, type QueryMatch } from './match-query.ts';
import { allOf } from './match-words.ts';
import { inIdOrder, inOrderOf, type PartSort } from './part-order.ts';
import type { Scores } from './word-index.ts';

export interface PartListQuery extends ListQuery<PartSort, PartFilter> {
  /** Lets the search drop words that keep it from finding anything. Set it only if the answer can tell the user so. */
  mayLeaveOut?: boolean | undefined;
}

export interface Selection {
  index: CatalogueIndex;
  /** The sorted parts, before the category, brand and stock filters. Other requests may share this array. */
  parts: readonly Entry[];
  match: QueryMatch | undefined;
}

const VISIBILITY: Record<NonNullable<PartFilter['visibility']>, Shown> = {
  visible: ({ hidden }) => !hidden,
  hidden: ({ hidden }) => hidden,
  all: () => true,
};

const KEPT_ENTRIES = 2_000_000;
const LIST_OVERHEAD = 100;

type Lists = LRUCache<string, Entry[]>;

/**
 * Caches filtered lists under the sorted array that they came from. A change to any part replaces that array, so no
 * list can be stale.
 */
const LISTS = new WeakMap<Entry[], Lists>();

function listFrom(order: Entry[], key: string, make: () => Entry[]): Entry[] {
  const lists: Lists =
    LISTS.get(order) ??
    new LRUCache({ maxSize: KEPT_ENTRIES, sizeCalculation: ({ length }) => length + LIST_OVERHEAD });
  LISTS.set(order, lists);
  const list = lists.get(key) ?? make();
  lists.set(key, list);
  return list;
}

function narrowings(index: CatalogueIndex, filter: NonNullable<PartListQuery['filter']>): Scores[] {
  const { make, model, year, _id, id } = filter;
  const narrowed: Scores[] = [];
  if (make || model || year)
    narrowed.push(partsFor(index, index.models.find(make, model), year, Boolean(model)));
  const ids = _id ?? id;
  if (ids) {
    const scores = index.noScores();
    for (const { slot } of ids.flatMap((each) => index.byId.get(rowId(each)) ?? [])) scores[slot] = 1;
    narrowed.push(scores);
  }
  return narrowed;
}

/** The best first. Of equal matches for words, the shorter name is the closer one. */
function ranked(parts: Entry[], scores: Scores, forWords: boolean): Entry[] {
  return parts.sort(
    (a, b) =>
      (scores[b.slot] ?? 0) - (scores[a.slot] ?? 0) ||
      (forWords && a.nameLength - b.nameLength) ||
      a.id - b.id,
  );
}

export async function selectParts(
  db: Database,
  { filter = {}, sort, mayLeaveOut = false }: PartListQuery,
  terms: CurrentTerms,
): Promise<Selection> {
  const { q, visibility = 'visible' } = filter;
  const index = await currentIndex(db, terms.revision);
  const [field = 'id', direction = 'ASC'] = sort ?? [];
  const order =
    field === 'id' || field === '_id' ? inIdOrder(index) : await inOrderOf(db, index, field, terms);

  // Nothing is awaited from here on, so the index cannot change during the search.
  const shown = VISIBILITY[visibility];
  const match = q ? matchQuery({ index, shown }, q, mayLeaveOut) : undefined;
  const select = (): Entry[] => {
    const narrowed = [...(match ? [match.scores] : []), ...narrowings(index, filter)];
    const scores = allOf(index, narrowed);
    if (!sort && narrowed.length > 0) {
      const found = match?.parts.filter(({ slot }) => scores[slot]) ?? index.matching(scores, shown);
      return ranked(found, scores, Boolean(q));
    }
    const parts = order.filter((part) => scores[part.slot] && shown(part));
    return direction === 'ASC' ? parts : parts.reverse();
  };
  const { make, model, year, _id, id } = filter;
  // Browsers page through the same few lists, while a search is seldom repeated.
  const parts =
    q || _id || id
      ? select()
      : listFrom(order, JSON.stringify([visibility, sort, make, model, year]), select);
  return { index, parts: applyDetailFilters(parts, filter), match };
}
