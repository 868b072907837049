import type { PartFilter } from '@motorcycle-parts/shared/parts/part-schemas';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import type { Database } from '../database/tables.ts';
import { rowId } from '../database/values.ts';
import { partsFor } from '../fitment/bike-filter.ts';
import type { ListQuery } from '../http/list-query.ts';
import type { CatalogueIndex, Entry, Shown } from './catalogue-index.ts';
import { currentIndex } from './current-index.ts';
import { findNumbers } from './match-numbers.ts';
import { matchQuery, type QueryMatch } from './match-query.ts';
import { allOf } from './match-words.ts';
import { inIdOrder, inOrderOf, type PartSort } from './part-order.ts';
import type { Scores } from './word-index.ts';
import { queryWords } from './words.ts';

export type PartListQuery = ListQuery<PartSort, PartFilter>;

export interface Selection {
  /** In order, before the filters that have facets. Other requests may share this array. */
  parts: readonly Entry[];
  match: QueryMatch | undefined;
  /** The words found no part at all, whatever the filters. */
  missed: boolean;
}

const VISIBILITY: Record<NonNullable<PartFilter['visibility']>, Shown> = {
  visible: ({ hidden }) => !hidden,
  hidden: ({ hidden }) => hidden,
  all: () => true,
};

/** The unfiltered lists that have been made from each order. */
const LISTS = new WeakMap<Entry[], Map<string, Entry[]>>();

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
  { filter = {}, sort }: PartListQuery,
  settings: Settings,
): Promise<Selection> {
  const { q, visibility = 'visible' } = filter;
  const words = queryWords(q ?? '');
  const hits = await findNumbers(db, words);
  const index = await currentIndex(db);
  const [field = 'id', direction = 'ASC'] = sort ?? [];
  const order =
    field === 'id' || field === '_id'
      ? inIdOrder(index)
      : await inOrderOf(db, index, field, settings.currency);

  // Nothing is awaited from here on, so the index holds still.
  const shown = VISIBILITY[visibility];
  const match = q ? matchQuery(index, words, hits, shown) : undefined;
  const narrowed = [...(match ? [match.scores] : []), ...narrowings(index, filter)];
  const directed = (parts: Entry[]): Entry[] => (direction === 'ASC' ? parts : parts.reverse());
  if (narrowed.length === 0) {
    // An order is replaced when the parts change, so what was made from it can never be stale.
    const lists = LISTS.get(order) ?? new Map<string, Entry[]>();
    const key = `${visibility}:${direction}`;
    const parts = lists.get(key) ?? directed(order.filter(shown));
    LISTS.set(order, lists.set(key, parts));
    return { parts, match, missed: false };
  }
  const scores = allOf(index, narrowed);
  const parts = sort
    ? directed(order.filter((part) => scores[part.slot] && shown(part)))
    : ranked(index.matching(scores, shown), scores, Boolean(q));
  return { parts, match, missed: match !== undefined && !index.hasMatch(match.scores, shown) };
}
