import { numberOf } from '../columns/column-values.ts';
import { type Column, columnWithKey, type Row, type Table } from '../columns/table.ts';
import { yesOrNo } from '../values/text.ts';
import { Draft, extrasLike, type Format, type Item, type Reading, textAt, type Warning } from './format.ts';
import { categoryOf, columnsByKeys, familyNames, leavesOut, warningIf } from './shop-exports.ts';

/** What names a variant, in an export of products and in one of inventory. */
export const VARIANT_KEYS = {
  handle: 'handle urlhandle',
  option1: 'option1value',
  option2: 'option2value',
  option3: 'option3value',
};
const EXTRAS = {
  ...VARIANT_KEYS,
  status: 'status',
  picture: 'variantimage variantimageurl',
  tracker: 'variantinventorytracker inventorytracker',
  taxonomy: 'productcategory',
  compareAt: 'variantcompareatprice compareatprice',
  giftCard: 'giftcard',
};
const COLUMNS = {
  sku: 'variantsku sku',
  name: 'title',
  price: 'variantprice price',
  stock: 'variantinventoryqty inventoryquantity onhandcurrent onhand',
  brand: 'vendor',
  category: 'type customproducttype productcategory',
  description: 'bodyhtml description',
  img: 'imagesrc productimageurl',
  published: 'published publishedononlinestore',
};

export function variantOf(
  reading: Reading,
  row: Row,
  title: string,
): { option: string; name: string; source: string } {
  const option = extrasLike(reading, 'option')
    .map((column) => textAt(row, column))
    .filter((value) => value && value !== 'Default Title')
    .join(' / ');
  const handle = textAt(row, reading.extras.handle).toLowerCase();
  return {
    option,
    name: title && option && option !== title ? `${title} - ${option}` : title,
    source: handle && `shopify:${handle}/${option.toLowerCase()}`,
  };
}

function productsOf({ table, extras }: Reading): Map<string, Row[]> {
  const products = new Map<string, Row[]>();
  for (const row of table.rows) {
    // A row without a handle is a product of its own. No handle has a line break.
    const handle = textAt(row, extras.handle).toLowerCase() || `\n${row.number}`;
    if (!products.get(handle)?.push(row)) products.set(handle, [row]);
  }
  return products;
}

function saleWarnings(row: Row, price: Column | undefined, before: Column | undefined): Warning[] {
  const [now, was] = [price, before].map((column) => column && numberOf(row.cells[column.index]));
  const message = `On sale in Shopify, down from ${textAt(row, before)}. The price imported is ${textAt(row, price)}.`;
  return warningIf((was ?? 0) > (now ?? Number.POSITIVE_INFINITY), before, message);
}

function items(reading: Reading): Item[] {
  const { table, chosen, extras, answered } = reading;
  const [name, price, img] = (['name', 'price', 'img'] as const).map((field) => chosen.get(field)?.[0]);
  // A row is a variant if it fills one of these columns. Shopify's other rows only add pictures.
  const signs = [
    ...extrasLike(reading, 'option'),
    price,
    chosen.get('sku')?.[0],
    chosen.get('stock')?.[0],
    name,
  ];
  const isItem = (row: Row): boolean => signs.some((column) => textAt(row, column));
  // The row with the Title holds the product's shared values, even if the owner takes names from another column.
  const titled = reading.format.columns?.name;

  const products = [...productsOf(reading)].map(([handle, rows]) => ({
    handle,
    rows,
    head: rows.find((row) => textAt(row, titled)) ?? (rows[0] as Row),
    variants: rows.filter(isItem),
  }));
  const families = familyNames(
    new Map(
      products.flatMap(({ handle, head, variants }) => (variants[1] ? [[handle, textAt(head, name)]] : [])),
    ),
  );

  return products.flatMap(({ handle, rows, head, variants }) => {
    if (yesOrNo(textAt(head, extras.giftCard)) && leavesOut(table, head, extras.giftCard, 'gift card'))
      return [];
    return variants.map((row) => {
      const title = textAt(head, name);
      const { option, source, ...variant } = variantOf(reading, row, title);
      const draft = new Draft(row, chosen);
      draft.inherit(head, ['description', 'brand', 'category', 'published']);
      draft.set('name', variant.name);
      const own = answered.has('img') ? '' : textAt(row, extras.picture);
      draft.set('img', own || textAt(rows.find((each) => textAt(each, img)) ?? row, img));
      const category = categoryOf([draft.get('category'), textAt(head, extras.taxonomy)]);
      draft.change('category', () => category);
      // Shopify writes 0 for stock that it does not track, so that 0 is read as a blank.
      if (extras.tracker && !textAt(row, extras.tracker) && draft.get('stock') === '0')
        draft.change('stock', () => '');
      const family = title ? families.get(handle) : undefined;
      return {
        number: row.number,
        cells: draft.cells,
        source,
        ...(family && { family, option }),
        unpublished: yesOrNo(textAt(head, extras.status)) === false,
        warnings: saleWarnings(row, price, extras.compareAt),
      };
    });
  });
}

export function shopify(table: Table): Format | undefined {
  const extras = columnsByKeys(table, EXTRAS);
  if (!extras.handle || !columnWithKey(table, 'option1value variantsku variantprice urlhandle'))
    return undefined;
  return {
    label: 'Shopify export',
    columns: columnsByKeys(table, COLUMNS),
    extras,
    items: (reading) => items(reading).sort((a, b) => a.number - b.number),
  };
}
