import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { holdsCounts } from '../columns/column-values.ts';
import { type Column, columnWithKey, type Row, type Table } from '../columns/table.ts';
import { groupByFilled } from '../plan/known-parts.ts';
import { readNumber } from '../values/numbers.ts';
import { Draft, extrasLike, type Format, type Item, numbered, type Reading, textAt } from './format.ts';
import { columnsByKeys, warningIf } from './shop-exports.ts';
import { VARIANT_KEYS, variantOf } from './shopify.ts';

// Shopify writes inventory with a row for each variant and location, or with a column for each location.

const NOT_STOCKED = /^not stocked$/i;
const COUNT = 'onhandcurrent onhand availablenoteditable available onhandnew';
const NO_LOCATION =
  /^(hscode|coo|binname|total|option\d.*|incoming.*|committed.*|unavailable.*)$|barcode|price|^cost(peritem)?$|cost$|weight|grams|position/;
const OF_PRODUCTS = 'variantprice price variantinventoryqty inventoryquantity bodyhtml vendor';

interface Count {
  place: string;
  text: string;
}

function countsIn(reading: Reading, row: Row): Count[] {
  const { chosen, extras, answered } = reading;
  const stock = chosen.get('stock')?.[0];
  if (!stock) return [];
  // A column that the owner has chosen is the only one to count.
  const isOwn = answered.has('stock');
  const counts = [stock, ...(isOwn ? [] : extrasLike(reading, 'place'))].map((column) => ({
    place: textAt(row, extras.location) || column.name,
    text: (!isOwn && textAt(row, extras.recount)) || textAt(row, column),
  }));
  return counts.filter(({ text }) => text && !NOT_STOCKED.test(text));
}

function itemOf(reading: Reading, rows: Row[], titles: Map<string, Row[]>): Item {
  const { chosen, extras } = reading;
  const first = rows[0] as Row;
  // Identical rows count once, so that a repeated row does not double the stock.
  const distinct = new Map(rows.map((row) => [JSON.stringify(row.cells), row]));
  const counts = [...distinct.values()].flatMap((row) => countsIn(reading, row));
  const numbers = counts.map(({ text }) => readNumber(text, 'count'));
  const unclear = counts.find((_, index) => !numbers[index]);
  // Counts are whole numbers, so 1,500 is read as the larger of its two meanings: 1500, not 1.5.
  const total = sum(numbers, (number) => (number ? Math.max(...Object.values(number.values)) : 0));

  const draft = new Draft(first, chosen);
  const title = textAt(titles.get(textAt(first, extras.handle))?.[0] ?? first, chosen.get('name')?.[0]);
  const { name, source } = variantOf(reading, first, title);
  draft.set('name', name);
  draft.change('stock', () => unclear?.text ?? (counts.length > 0 ? total : ''));
  const places = counts.map(({ place, text }) => `${text} at ${place}`).join(', ');
  const warnings = warningIf(
    counts[1] && !unclear,
    chosen.get('stock')?.[0],
    `The stock is the sum of ${places}.`,
  );
  return { number: first.number, cells: draft.cells, source, warnings };
}

function items(reading: Reading): Item[] {
  const { table, chosen, extras } = reading;
  const titles = groupByFilled(
    table.rows,
    (row) => textAt(row, chosen.get('name')?.[0]) && textAt(row, extras.handle),
  );
  const variants = groupByFilled(
    table.rows,
    (row) => variantOf(reading, row, '').source || textAt(row, chosen.get('sku')?.[0]) || `row ${row.number}`,
  );
  return [...variants.values()].map((rows) => itemOf(reading, rows, titles));
}

export function shopifyInventory(table: Table): Format | undefined {
  const extras = columnsByKeys(table, { ...VARIANT_KEYS, location: 'location', recount: 'onhandnew' });
  const { sku, name, count, bin } = columnsByKeys(table, {
    sku: 'sku',
    name: 'title',
    bin: 'binname',
    count: COUNT,
  });
  const hasShape = extras.handle && sku && (extras.location ?? extras.option1);
  if (!hasShape || columnWithKey(table, OF_PRODUCTS)) return undefined;
  const isPlace = (column: Column): boolean =>
    !NO_LOCATION.test(column.key) && (holdsCounts(column) || NOT_STOCKED.test(column.sample));
  const [stock = count, ...places] = count ? [] : table.columns.slice(sku.index + 1).filter(isPlace);
  if (!stock) return undefined;
  return {
    label: 'Shopify inventory',
    columns: { sku, name, stock, bin },
    extras: { ...extras, ...numbered('place', places) },
    onlyStock: true,
    items,
  };
}
