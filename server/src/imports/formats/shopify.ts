import { columnWithKey } from '../columns/choose-columns.ts';
import type { Chosen } from '../columns/guess-columns.ts';
import type { Column, Row, Table } from '../columns/table.ts';
import { readNumber } from '../values/numbers.ts';
import { yesOrNo } from '../values/text.ts';
import { Draft, type Format, familyNames, type Item, lastCategory, textAt } from './format.ts';

const HANDLE = 'handle urlhandle';

function productsOf(table: Table): Map<string, Row[]> {
  const column = columnWithKey(table, HANDLE);
  const products = new Map<string, Row[]>();
  for (const row of table.rows) {
    // A row without a handle is a product of its own. No handle has a line break.
    const handle = textAt(row, column).toLowerCase() || `\n${row.number}`;
    if (!products.get(handle)?.push(row)) products.set(handle, [row]);
  }
  return products;
}

function saleWarnings(row: Row, price: Column | undefined, before: Column | undefined): Item['warnings'] {
  if (!price || !before) return [];
  const [now, was] = [price, before].map(({ index }) => readNumber(row.cells[index], 'money')?.values['.']);
  if (!((was ?? 0) > (now ?? Number.POSITIVE_INFINITY))) return [];
  const message = `On sale in Shopify, down from ${textAt(row, before)}. The price imported is ${textAt(row, price)}.`;
  return [{ column: before.name, message }];
}

function items(table: Table, chosen: Chosen): Item[] {
  const find = (keys: string): Column | undefined => columnWithKey(table, keys);
  const options = [1, 2, 3].map((number) => find(`option${number}value`));
  const [status, picture] = [find('status'), find('variantimage variantimageurl')];
  const [tracker, taxonomy] = [find('variantinventorytracker inventorytracker'), find('productcategory')];
  const compareAt = find('variantcompareatprice compareatprice');
  const [name, price, img] = (['name', 'price', 'img'] as const).map((field) => chosen.get(field)?.[0]);
  // The other rows only add pictures.
  const signs = [...options, price, chosen.get('sku')?.[0], chosen.get('stock')?.[0], name];
  const isItem = (row: Row): boolean => signs.some((column) => textAt(row, column));

  const products = [...productsOf(table)].map(([handle, rows]) => ({
    handle: handle.startsWith('\n') ? '' : handle,
    rows,
    head: rows.find((row) => textAt(row, name)) ?? rows[0],
    variants: rows.filter(isItem),
  }));
  const families = familyNames(
    new Map(
      products.flatMap(({ handle, head, variants }) =>
        head && variants[1] ? [[handle, textAt(head, name)]] : [],
      ),
    ),
  );

  return products.flatMap(({ handle, rows, head, variants }) =>
    variants.map((row) => {
      const product = head ?? row;
      const title = textAt(product, name);
      const values = options
        .map((column) => textAt(row, column))
        .filter((value) => value && value !== 'Default Title');
      const option = values.join(' / ');
      const draft = new Draft(row, chosen);
      draft.inherit(product, ['description', 'brand', 'category', 'published']);
      draft.set('name', title && option && option !== title ? `${title} - ${option}` : title);
      draft.set('img', textAt(row, picture) || textAt(rows.find((each) => textAt(each, img)) ?? row, img));
      if (!draft.get('category')) draft.set('category', lastCategory(textAt(product, taxonomy)));
      // Shopify writes 0 for what it does not count.
      if (tracker && !textAt(row, tracker) && draft.get('stock') === '0') draft.change('stock', () => '');
      const family = title ? families.get(handle) : undefined;
      return {
        number: row.number,
        cells: draft.cells,
        source: handle && `shopify:${handle}/${option.toLowerCase()}`,
        ...(family && { family, option }),
        unpublished: yesOrNo(textAt(product, status)) === false,
        warnings: saleWarnings(row, price, compareAt),
      };
    }),
  );
}

export const shopify: Format = {
  label: 'Shopify export',
  recognises: (table) =>
    Boolean(
      columnWithKey(table, HANDLE) && columnWithKey(table, 'option1value variantsku variantprice urlhandle'),
    ),
  columns: {
    sku: 'variantsku sku',
    name: 'title',
    price: 'variantprice price',
    stock: 'variantinventoryqty inventoryquantity onhandcurrent onhand',
    brand: 'vendor',
    category: 'type customproducttype productcategory',
    description: 'bodyhtml description',
    img: 'imagesrc productimageurl',
    published: 'published publishedononlinestore',
  },
  items: (table, chosen) => items(table, chosen).sort((a, b) => a.number - b.number),
};
