import { FIELD_LABELS, type Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import { guessColumn } from '../columns/guess-columns.ts';
import type { Table } from '../columns/table.ts';
import type { ShopTerms } from '../shop-terms.ts';
import type { Format } from './format.ts';

const MAIN_FIELDS: Field[] = ['sku', 'name', 'price', 'stock'];

/**
 * Guesses any main column that a recognised export lacks, as for a plain list. The owner may have renamed the column,
 * or the file may only look like that export.
 */
export function fillGaps(table: Table, format: Format, terms: ShopTerms): Format {
  const [columns, doubts] = [{ ...format.columns }, { ...format.doubts }];
  for (const field of MAIN_FIELDS.filter((each) => !columns[each])) {
    const used = [...Object.values(columns), ...Object.values(format.extras ?? {})];
    // "Meta:" columns belong to plug-ins, and a name such as "In stock?" holds yes or no, so neither is considered.
    const free = table.columns.filter(
      (column) => !used.includes(column) && !/^meta:|\?$/i.test(column.header),
    );
    const guess = guessColumn(table, field, free, terms);
    if ('ask' in guess) continue;
    columns[field] = guess.take[0];
    doubts[field] =
      guess.doubt ?? `The usual ${FIELD_LABELS[field]} column is missing, so this one is taken for it.`;
  }
  return { ...format, columns, doubts };
}
