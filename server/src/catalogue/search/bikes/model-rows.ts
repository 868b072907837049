import type { ModelRow } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import { BLOCK_SIZE, blockOf, NO_DETAILS, offsetIn } from '../blocks/block.ts';
import { yearsOf } from '../blocks/fitment-terms.ts';
import {
  detailOf,
  detailsOfPart,
  exactly,
  offsetOf,
  placesIn,
  startingWith,
  type Values,
  valuesAt,
  valuesIn,
} from '../blocks/postings.ts';
import { textAt } from '../blocks/texts.ts';
import type { IndexedParts } from '../indexed-parts.ts';

/** A spelling of a make and model, as `modelTerm` gives it. */
interface Spelt {
  term: string;
}

/** Visits the rows of fitment that use these spellings. `yearsOf` unpacks the years. */
export function eachRow(
  parts: IndexedParts,
  models: Spelt[],
  visit: (id: number, years: number) => void,
): void {
  const ranges = models.map(({ term }) => exactly(term));
  for (const [block, { lists }] of parts.details.entries()) {
    for (const range of ranges) {
      const values = valuesIn(lists.models, range);
      for (let place = 0; place < values.length; place++) {
        const value = values[place] as number;
        visit(block * BLOCK_SIZE + offsetOf(value), detailOf(value));
      }
    }
  }
}

/** The id of the oldest part that uses the spelling. */
export function oldestPart(parts: IndexedParts, { term }: Spelt): number {
  for (const [block, { lists }] of parts.details.entries()) {
    const [value] = valuesIn(lists.models, exactly(term));
    if (value !== undefined) return block * BLOCK_SIZE + offsetOf(value);
  }
  return 0;
}

/** One part's rows for a spelling. A row that has a note comes twice, once without it. */
export function rowsOfPart(parts: IndexedParts, { term }: Spelt, id: number): ModelRow[] {
  const { models, fitmentNotes } = (parts.details[blockOf(id)] ?? NO_DETAILS).lists;
  const rowsIn = (values: Values, note: string): ModelRow[] =>
    detailsOfPart(values, offsetIn(id)).map((years) => Object.assign(yearsOf(years), { note }));
  const rows = rowsIn(valuesIn(models, exactly(term)), '');
  if (rows.length === 0) return rows;
  const [first, end] = placesIn(fitmentNotes, startingWith(term));
  for (let place = first; place < end; place++)
    rows.push(...rowsIn(valuesAt(fitmentNotes, place), textAt(fitmentNotes.terms, place).slice(term.length)));
  return rows;
}
