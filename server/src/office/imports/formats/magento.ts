import { addressWords } from '@motorcycle-parts/shared/platform/text/address-words';
import { numberOf } from '../columns/column-values.ts';
import { columnWithKey, type Row, type Table } from '../columns/table.ts';
import type { ShopTerms } from '../shop-terms.ts';
import { splitList } from '../values/lists.ts';
import { codeText } from '../values/sku.ts';
import { Draft, type Format, type Item, type Reading, textAt, wordAt } from './format.ts';
import { magentoPictures } from './magento-pictures.ts';
import { childrenOf, DISABLED, mainRows, pairsIn } from './magento-rows.ts';
import {
  columnsByKeys,
  downloadWarning,
  familyNames,
  leavesOut,
  warningIf,
  withoutRoots,
} from './shop-exports.ts';

const COLUMNS = {
  sku: 'sku',
  name: 'name',
  price: 'price',
  sale: 'specialprice',
  saleFrom: 'specialpricefromdate specialfromdate',
  saleUntil: 'specialpricetodate specialtodate',
  taxClass: 'taxclassname',
  stock: 'qty',
  brand: 'manufacturer brand',
  category: 'categories category',
  description: 'description shortdescription',
  img: 'baseimage image',
  images: 'additionalimages',
  alts: 'baseimagelabel imagelabel',
  published: 'productonline status',
  backorder: 'allowbackorders backorders',
};
const EXTRAS = {
  view: 'storeviewcode store',
  type: 'producttype type',
  visibility: 'visibility',
  summary: 'shortdescription',
  attributes: 'additionalattributes',
  variations: 'configurablevariations',
  urlKey: 'urlkey',
  labels: 'additionalimagelabels',
  unshown: 'hidefromproductpage',
  inStock: 'isinstock',
  counted: 'managestock',
  backorderByDefault: 'useconfigbackorders',
  countedByDefault: 'useconfigmanagestock',
};
/** Magento has no barcode of its own, and these are the attributes that shops add for one. */
const BARCODES = ['barcode', 'gtin', 'ean', 'ean13', 'upc'];
const NOT_ON_ITS_OWN = /^1$|^(not|nicht|non|no|niet|n[aã]o|nie)\b|nicht sichtbar|niewidoczn/i;

/** 2 allows backorders with a notice. A row that follows the shop's own setting does not say what that is. */
function settleBackorder({ format, chosen, extras }: Reading, row: Row, draft: Draft): void {
  const column = format.columns?.backorder;
  if (chosen.get('backorder')?.[0] !== column) return;
  if (wordAt(row, extras.backorderByDefault) === '1') draft.change('backorder', () => '');
  else if (wordAt(row, column) === '2') draft.set('backorder', '1');
}

function items(reading: Reading): Item[] {
  const { table, chosen, extras } = reading;
  const [sku, name, published] = (['sku', 'name', 'published'] as const).map(
    (field) => reading.format.columns?.[field],
  );
  const skuOf = ({ cells }: Row): string => codeText(sku && cells[sku.index]);
  const rows = mainRows(reading, skuOf);
  const children = childrenOf(rows, extras.variations);
  const families = familyNames(
    new Map([...children.values()].map(({ parent }) => [skuOf(parent), textAt(parent, name)])),
  );

  return rows.flatMap((row): Item | [] => {
    const kind = wordAt(row, extras.type);
    if (kind.startsWith('configurable') || leavesOut(table, row, extras.type, kind)) return [];
    const { parent, option } = children.get(skuOf(row)) ?? {};
    const family = parent ? [row, parent] : [row];
    const draft = new Draft(row, chosen);
    if (parent) draft.inherit(parent, ['description', 'brand', 'category', 'weight']);
    if (!draft.get('description')) draft.set('description', textAt(row, extras.summary));
    const isOff = (each: Row): boolean => DISABLED.test(wordAt(each, published));
    if (chosen.get('published')?.[0] === published && family.some(isOff)) draft.set('published', '0');
    const stock = numberOf(draft.get('stock'), 'count');
    const isUncounted = [extras.counted, extras.countedByDefault].every(
      (column) => wordAt(row, column) === '0',
    );
    if (isUncounted && stock === 0) draft.change('stock', () => '');
    settleBackorder(reading, row, draft);
    const attributes = new Map(pairsIn(textAt(row, extras.attributes)));
    const isWithheld = wordAt(row, extras.inStock) === '0';
    return {
      number: row.number,
      cells: draft.cells,
      ...(parent && { family: families.get(skuOf(parent)), option }),
      brand: attributes.get('manufacturer'),
      cost: attributes.get('cost'),
      barcode: BARCODES.map((code) => attributes.get(code)).find(Boolean),
      pictures: family.flatMap((each) => magentoPictures(reading, each)),
      oldPaths: family.flatMap((each) => {
        const key = textAt(each, extras.urlKey);
        return key && !NOT_ON_ITS_OWN.test(wordAt(each, extras.visibility)) ? `/${key}.html` : [];
      }),
      // Magento hides a child such as one size and sells it through its parent, so the parent's visibility decides.
      unpublished: NOT_ON_ITS_OWN.test(wordAt(parent ?? row, extras.visibility)),
      ...(isWithheld && !isUncounted && { opening: { stock: 0, why: 'Magento has it out of stock' } }),
      warnings: [
        ...downloadWarning(kind, extras.type),
        ...warningIf(
          isWithheld && (stock ?? 0) > 0,
          extras.inStock,
          `Magento marks it out of stock, yet counts ${stock}. The count is imported.`,
        ),
      ],
    };
  });
}

/** Magento lists each level of a category path separately, and the deepest is the most specific. */
function pathsIn(text: string): string[][] {
  const paths = text.split(/(?<!\\),(?! )/).map((path) => splitList(path.replaceAll('\\,', ','), '/'));
  return withoutRoots(paths).sort((a, b) => b.length - a.length);
}

export function magento(table: Table, { currency }: ShopTerms): Format | undefined {
  const columns = columnsByKeys(table, COLUMNS);
  if (!columns.sku || !columnWithKey(table, 'storeviewcode attributesetcode productonline attributeset'))
    return undefined;
  return {
    label: 'Magento export',
    columns,
    extras: columnsByKeys(table, EXTRAS),
    // Magento starts in pounds, which few shops outside the United States keep.
    usualWeightUnit: currency === 'USD' ? 'lb' : 'kg',
    usualMark: '.',
    mediaFolder: '/media/catalog/product',
    pathsIn,
    hasCategoryTree: true,
    oldCategoryPath: (path) => `/${path.map(addressWords).join('/')}.html`,
    items,
  };
}
