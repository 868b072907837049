import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { addressWords } from '@motorcycle-parts/shared/platform/text/address-words';
import { groupBy } from '../../../platform/group-by.ts';
import { numberOf } from '../columns/column-values.ts';
import { columnWithKey, type Row, type Table } from '../columns/table.ts';
import { splitLevels } from '../values/lists.ts';
import { yesOrNo } from '../values/text.ts';
import { Draft, extrasLike, type Format, type Item, type Reading, textAt } from './format.ts';
import { listedPictures } from './listed-pictures.ts';
import { columnsByKeys, familyNames, leavesOut, withoutRoots } from './shop-exports.ts';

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
  position: 'imageposition',
  giftCard: 'giftcard',
};
const COLUMNS = {
  sku: 'variantsku sku',
  name: 'title',
  price: 'variantprice price',
  compareAt: 'variantcompareatprice compareatprice',
  stock: 'variantinventoryqty inventoryquantity onhandcurrent onhand',
  brand: 'vendor',
  category: 'type customproducttype',
  categoryPath: 'productcategory standardizedproducttype standardproducttype',
  description: 'bodyhtml description',
  img: 'imagesrc productimageurl',
  alts: 'imagealttext',
  barcode: 'variantbarcode barcode variantbarcodes barcodes',
  // Shopify's column of weight units only says how to show the grams.
  weight: 'variantgrams weightvaluegrams',
  cost: 'costperitem variantcost',
  backorder: 'variantinventorypolicy continuesellingwhenoutofstock inventorypolicy',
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
  // A row without a handle is a product of its own. No handle has a line break.
  return groupBy(table.rows, (row) => textAt(row, extras.handle).toLowerCase() || `\n${row.number}`);
}

/** A product's pictures are spread over its rows, whichever variants those describe. */
function galleryOf(reading: Reading, rows: Row[]): PartImage[] {
  const placeOf = (row: Row): number => numberOf(textAt(row, reading.extras.position)) ?? rows.length;
  return rows.toSorted((a, b) => placeOf(a) - placeOf(b)).flatMap((row) => listedPictures(reading, row));
}

function items(reading: Reading): Item[] {
  const { table, chosen, extras, answered } = reading;
  const [name, price] = (['name', 'price'] as const).map((field) => chosen.get(field)?.[0]);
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
    const gallery = galleryOf(reading, rows);
    const oldPaths = handle.startsWith('\n') ? undefined : [`/products/${handle}`];
    return variants.map((row) => {
      const title = textAt(head, name);
      const { option, source, ...variant } = variantOf(reading, row, title);
      const draft = new Draft(row, chosen);
      draft.inherit(head, ['description', 'brand', 'category', 'categoryPath', 'published']);
      draft.set('name', variant.name);
      const own =
        answered.has('img') && chosen.get('img')?.[0] !== reading.format.columns?.img
          ? ''
          : textAt(row, extras.picture);
      // Shopify writes 0 for stock that it does not track, so that 0 is read as a blank.
      if (extras.tracker && !textAt(row, extras.tracker) && draft.get('stock') === '0')
        draft.change('stock', () => '');
      const family = title ? families.get(handle) : undefined;
      return {
        number: row.number,
        cells: draft.cells,
        source,
        oldPaths,
        pictures: own ? [{ url: own, alt: '' }, ...gallery] : gallery,
        ...(family && { family, option }),
        unpublished: yesOrNo(textAt(head, extras.status)) === false,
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
    usualMark: '.',
    pathsIn: (text) => withoutRoots([splitLevels(text)]),
    // Collections are not exported, but most shops have one for each type of product.
    oldCategoryPath: (path) => `/collections/${addressWords((path.at(-1) ?? '').replace(/['’]/g, ''))}`,
    items: (reading) => items(reading).sort((a, b) => a.number - b.number),
  };
}
