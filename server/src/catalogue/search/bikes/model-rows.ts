import type { ModelRow } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import { BLOCK_SIZE, blockOf, type Details, NO_DETAILS, offsetIn } from '../blocks/block.ts';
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

interface NotedRows {
  values: Values;
  note: string;
}

/** A block's rows for a spelling: first all of them without a note, and then those of each note. */
function rowsInBlock({ lists: { models, fitmentNotes } }: Details, { term }: Spelt): NotedRows[] {
  const found = [{ values: valuesIn(models, exactly(term)), note: '' }];
  const [first, end] = placesIn(fitmentNotes, startingWith(term));
  for (let place = first; place < end; place++) {
    const note = textAt(fitmentNotes.terms, place).slice(term.length);
    found.push({ values: valuesAt(fitmentNotes, place), note });
  }
  return found;
}

/** Gives a part's rows for these spellings. A row that has a note comes twice, once without it. */
export function rowsByPart(parts: IndexedParts, models: Spelt[]): (id: number) => ModelRow[] {
  // The parts of a page often share a block, and finding the spellings in it is most of the work.
  const byBlock: NotedRows[][] = [];
  return (id) => {
    const block = blockOf(id);
    byBlock[block] ??= models.flatMap((model) => rowsInBlock(parts.details[block] ?? NO_DETAILS, model));
    const rows: ModelRow[] = [];
    for (const { values, note } of byBlock[block]) {
      for (const years of detailsOfPart(values, offsetIn(id))) {
        const { yearFrom, yearTo } = yearsOf(years);
        rows.push({ yearFrom, yearTo, note });
      }
    }
    return rows;
  };
}
