import type { Answers, Layout, Question } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { checkColumns } from './columns/check-columns.ts';
import { chooseColumns } from './columns/choose-columns.ts';
import { hasLists, partFields } from './columns/chosen.ts';
import type { Choices } from './columns/remember-columns.ts';
import { type Column, noteColumn, type Table } from './columns/table.ts';
import { checkCells } from './entries/check-cells.ts';
import { Entry } from './entries/entry.ts';
import { noteUnclearTax, pricesOf, taxFactor } from './entries/price-tax.ts';
import { readAmounts } from './entries/read-amounts.ts';
import { readBarcode } from './entries/read-barcode.ts';
import { readCategory } from './entries/read-category.ts';
import { noteUnratedClasses, readClasses } from './entries/read-classes.ts';
import { readBikes, readNumbers } from './entries/read-lists.ts';
import { readCosts, readWeights, weightUnitFor } from './entries/read-measures.ts';
import { readPictures } from './entries/read-pictures.ts';
import { readPrices } from './entries/read-prices.ts';
import { readSaleDates } from './entries/read-sale-dates.ts';
import { readIdentity, readTexts } from './entries/read-texts.ts';
import { type Reading, textAt } from './formats/format.ts';
import { formatOf } from './formats/formats.ts';
import type { ShopTerms } from './shop-terms.ts';

type Spelling = Pick<Answers, 'decimal' | 'dates'>;

interface TableRead {
  layout: Omit<Layout, 'remembered'>;
  questions: Question[];
  questionsIfNew: Question[];
  /** Complete once `entries` has been called. */
  optionalQuestions: Question[];
  /** To be called once no question is open. */
  entries(spelling: Spelling): Entry[];
}

/** A short description only stands in for a missing long one, so in many files it is not used at all. */
function consultedColumns({
  table,
  chosen,
  extras: { summary, ...others },
}: Reading): (Column | undefined)[] {
  const description = chosen.get('description')?.[0];
  const standsIn = summary && table.rows.some((row) => textAt(row, summary) && !textAt(row, description));
  return [...Object.values(others), standsIn ? summary : undefined];
}

function layoutOf(reading: Reading): TableRead['layout'] {
  const { table, format, chosen, onlyLists } = reading;
  const consulted = consultedColumns(reading);
  const plain = chosen.has('model') ? 'Fitment sheet' : 'Cross-reference list';
  return {
    sheet: table.sheet,
    format: onlyLists && !format.columns ? plain : format.label,
    headerRow: table.headerRow,
    columns: table.columns
      .filter(({ header, sample }) => header || sample)
      .map((column) => {
        const field = [...chosen].find(([, columns]) => columns.includes(column))?.[0] ?? null;
        const isConsulted = !field && consulted.includes(column);
        return { name: column.name, sample: column.sample, field, ...(isConsulted && { consulted: true }) };
      }),
  };
}

function entriesOf(
  reading: Reading,
  choices: Choices,
  terms: ShopTerms,
  { decimal, dates }: Spelling,
): Entry[] {
  noteUnclearTax(reading, choices, terms);
  const { currency } = terms;
  const factor = taxFactor(reading, choices, terms);
  const entries = reading.format.items(reading).map((item) => new Entry(reading, item));
  checkCells(reading.table, entries);
  for (const entry of entries) {
    readIdentity(entry);
    if (!reading.onlyLists) {
      readTexts(entry);
      readCategory(entry);
      readPictures(entry, choices.oldShop);
      readBarcode(entry);
      readClasses(entry);
    }
    readNumbers(entry);
    readBikes(entry);
  }
  noteUnratedClasses(reading, entries, terms);
  const { prices, mark = reading.format.usualMark } = readAmounts(entries, currency, decimal);
  const pricing = { currency, taxFactor: factor, mark };
  for (const entry of entries) readPrices(entry, prices.get(entry) ?? {}, pricing);
  if (reading.chosen.has('saleFrom') || reading.chosen.has('saleUntil'))
    readSaleDates(entries, dates, terms.timeZone);
  readCosts(entries, currency, mark);
  readWeights(reading, entries, choices, mark);
  return entries;
}

export function readTable(table: Table, choices: Choices, terms: ShopTerms): TableRead {
  const format = formatOf(table, terms);
  const { chosen, ignored, doubts, questions, questionsIfNew } = chooseColumns(
    table,
    format,
    choices.columns,
    terms,
  );
  const reading: Reading = {
    table,
    format,
    chosen,
    extras: Object.fromEntries(
      Object.entries(format.extras ?? {}).filter(([, column]) => column && !ignored.has(column)),
    ),
    answered: new Set(choices.columns.flatMap(({ field }) => field ?? [])),
    onlyLists: hasLists(chosen) && partFields(chosen).length === 0,
    optionalQuestions: [],
  };
  for (const [column, doubt] of doubts) noteColumn(table, column, doubt);
  if (!format.columns && !reading.onlyLists && questions.length === 0) {
    const used = [...chosen.values()].flat();
    checkColumns(
      table,
      chosen,
      table.columns.filter((column) => column.sample && !used.includes(column) && !ignored.has(column)),
    );
  }
  return {
    layout: {
      ...layoutOf(reading),
      prices: pricesOf(reading, choices, terms),
      weightUnit: weightUnitFor(reading, choices),
    },
    questions,
    questionsIfNew,
    optionalQuestions: reading.optionalQuestions,
    entries: (spelling) => entriesOf(reading, choices, terms, spelling),
  };
}
