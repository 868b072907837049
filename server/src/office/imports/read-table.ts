import { fieldsOffered } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { Answers, Layout, Question } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { checkColumns } from './columns/check-columns.ts';
import { chooseColumns } from './columns/choose-columns.ts';
import { hasLists, partFields } from './columns/chosen.ts';
import type { Choices } from './columns/remember-columns.ts';
import { type Column, noteColumn, type Table } from './columns/table.ts';
import { cellChecker } from './entries/check-cells.ts';
import { Entry, isEntry, type Repeat } from './entries/entry.ts';
import { noteUnclearTax, pricesOf, taxFactor } from './entries/price-tax.ts';
import { readAmounts } from './entries/read-amounts.ts';
import { readBarcode } from './entries/read-barcode.ts';
import { readCategory } from './entries/read-category.ts';
import { noteUnratedClasses, readClasses } from './entries/read-classes.ts';
import { readBikes, readNumbers } from './entries/read-lists.ts';
import { readCosts, readWeights, weightUnitFor } from './entries/read-measures.ts';
import { readOffers } from './entries/read-offers.ts';
import { readPictures } from './entries/read-pictures.ts';
import { readPrices } from './entries/read-prices.ts';
import { readWithRepeats } from './entries/read-repeats.ts';
import { readSaleDates } from './entries/read-sale-dates.ts';
import { readIdentity, readTexts } from './entries/read-texts.ts';
import { readWarehouse } from './entries/read-warehouse.ts';
import { type Format, type Item, type Reading, textAt } from './formats/format.ts';
import { formatOf } from './formats/formats.ts';
import type { ShopTerms } from './shop-terms.ts';
import { readSupplierRows } from './supplier-lists/read-supplier-rows.ts';
import { chooseSupplierColumns } from './supplier-lists/supplier-columns.ts';

const SUPPLIER_LIST: Format = { label: "Supplier's list", items: ({ table }) => table.rows };

interface TableRead {
  layout: Omit<Layout, 'remembered'>;
  questions: Question[];
  questionsIfNew: Question[];
  /** Complete once `lines` has been called. */
  optionalQuestions: Question[];
  /** The rows in their order. To be called once no question is open. */
  lines(): (Entry | Repeat)[];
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

/** Reads all that does not depend on the other rows. */
function readRows(reading: Reading, { oldShop }: Choices): (Entry | Repeat)[] {
  const { format, table, chosen } = reading;
  const check = cellChecker(table);
  function read(item: Item): Entry {
    const entry = new Entry(reading, item);
    check(entry);
    readIdentity(entry);
    if (!reading.onlyLists) {
      readTexts(entry);
      readCategory(entry);
      readPictures(entry, oldShop);
      readBarcode(entry);
      readClasses(entry);
      readWarehouse(entry);
    }
    readNumbers(entry);
    readBikes(entry);
    return entry;
  }
  const { itemOf } = format;
  return itemOf && chosen.has('model')
    ? readWithRepeats(reading, (row) => itemOf(row, reading), { check, read })
    : format.items(reading).map(read);
}

function linesOf(
  reading: Reading,
  choices: Choices,
  terms: ShopTerms,
  { decimal, dates, supplierId }: Answers,
): (Entry | Repeat)[] {
  noteUnclearTax(reading, choices, terms);
  const { currency } = terms;
  const factor = taxFactor(reading, choices, terms);
  const lines = readRows(reading, choices);
  const entries = lines.filter(isEntry);
  noteUnratedClasses(reading, entries, terms);
  const { prices, mark = reading.format.usualMark } = readAmounts(entries, currency, decimal);
  const pricing = { currency, taxFactor: factor, mark };
  for (const entry of entries) readPrices(entry, prices.get(entry) ?? {}, pricing);
  if (reading.chosen.has('saleFrom') || reading.chosen.has('saleUntil'))
    readSaleDates(entries, dates, terms.timeZone);
  readCosts(entries, currency, mark);
  readWeights(reading, entries, choices, mark);
  if (reading.chosen.has('supplies')) for (const entry of entries) readOffers(entry, currency, mark);
  if (supplierId) readSupplierRows(entries, currency, decimal);
  return lines;
}

export function readTable(table: Table, choices: Choices, terms: ShopTerms, answers: Answers): TableRead {
  const { supplierId } = answers;
  const format = supplierId ? SUPPLIER_LIST : formatOf(table, terms);
  const fields = fieldsOffered(answers);
  const columns = choices.columns.filter(({ field }) => !field || fields.includes(field));
  const { chosen, ignored, doubts, questions, questionsIfNew } = supplierId
    ? chooseSupplierColumns(table, fields, columns, terms)
    : chooseColumns(table, format, columns, terms);
  const reading: Reading = {
    table,
    format,
    chosen,
    extras: Object.fromEntries(
      Object.entries(format.extras ?? {}).filter(([, column]) => column && !ignored.has(column)),
    ),
    answered: new Set(columns.flatMap(({ field }) => field ?? [])),
    onlyLists: !supplierId && hasLists(chosen) && partFields(chosen).length === 0,
    optionalQuestions: [],
  };
  for (const [column, doubt] of doubts) noteColumn(table, column, doubt);
  if (!supplierId && !format.columns && !reading.onlyLists && questions.length === 0) {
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
    lines: () => linesOf(reading, choices, terms, answers),
  };
}
