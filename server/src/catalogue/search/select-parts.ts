import type { PartFilter } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { rowId } from '../../platform/database/values.ts';
import type { ListQuery } from '../../platform/http/list-query.ts';
import { partsFor } from './bikes/bike-filter.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { applyDetailFilters } from './detail-filters.ts';
import { type Ids, keep, sortBy } from './id-lists.ts';
import { matchQuery, type QueryMatch } from './match-query.ts';
import { allOf } from './match-words.ts';
import type { Order, PartSort } from './part-order.ts';
import type { Scores } from './word-index.ts';

export interface PartListQuery extends ListQuery<PartSort, PartFilter> {
  /** Lets the search drop words that keep it from finding anything. Set it only if the answer can tell the user so. */
  mayLeaveOut?: boolean | undefined;
}

export interface Selection {
  /** The sorted parts, before the category, brand and stock filters. */
  ids: Ids;
  /** The same in the order of their ids, in which a long list is counted several times faster. */
  unsorted: Ids;
  match: QueryMatch | undefined;
}

const VISIBILITY = { visible: 'isVisible', hidden: 'isHidden', all: 'exists' } as const;

function narrowings(index: CatalogueIndex, filter: NonNullable<PartListQuery['filter']>): Scores[] {
  const { make, model, year, _id, id } = filter;
  const narrowed: Scores[] = [];
  if (make || model || year)
    narrowed.push(partsFor(index, index.models.find(make, model), year, Boolean(model)));
  const ids = _id ?? id;
  if (ids) {
    const scores = index.noScores();
    for (const each of ids) scores[rowId(each)] = 1;
    narrowed.push(scores);
  }
  return narrowed;
}

/** The best first. Of equal matches for words, the shorter name is the closer one. */
function ranked({ parts }: CatalogueIndex, ids: Ids, scores: Scores, forWords: boolean): Ids {
  return sortBy(forWords ? sortBy(ids, (id) => parts.nameLength(id)) : ids, (id) => -(scores[id] ?? 0));
}

export function selectParts(
  index: CatalogueIndex,
  { filter = {}, sort, mayLeaveOut = false }: PartListQuery,
  order: Order,
): Selection {
  const { q, visibility = 'visible' } = filter;
  const shown = index.parts[VISIBILITY[visibility]];
  const match = q ? matchQuery({ index, shown }, q, mayLeaveOut) : undefined;
  const narrowed = [...(match ? [match.scores] : []), ...narrowings(index, filter)];
  const scores = narrowed.length > 0 ? allOf(index, narrowed) : undefined;

  function found(): Ids {
    if (!scores) return visibility === 'visible' ? index.visible() : index.all(shown);
    return match ? keep(match.ids, (id) => scores[id] !== 0) : index.matching(scores, shown);
  }

  const ids = applyDetailFilters(index, found(), filter);
  if (!sort) return { ids: scores ? ranked(index, ids, scores, Boolean(q)) : ids, unsorted: ids, match };
  return { ids: sort[1] === 'ASC' ? order.sort(ids) : order.sort(ids).toReversed(), unsorted: ids, match };
}
