import type { TaxBasis } from '@motorcycle-parts/shared/office/imports/import-fields';
import { allMatch, holdsCounts, holdsNumbers, holdsWords, numberOf } from '../columns/column-values.ts';
import { guessColumn } from '../columns/guess-columns.ts';
import { priceKind, taxOfHeader } from '../columns/price-words.ts';
import { type Column, columnWithKey, noteColumn, type Table } from '../columns/table.ts';
import { type ShopTerms, taxBasisOf } from '../shop-terms.ts';
import { splitList } from '../values/lists.ts';
import { withoutDecimals } from '../values/text.ts';
import { Draft, type Format, type Item, type Reading, textAt, wordAt } from './format.ts';
import { columnsByKeys, warningIf, withoutRoots } from './shop-exports.ts';

const COLUMNS = {
  sku: 'reference referenceno',
  name: 'name',
  net: 'pricetaxexcl pricetaxexcluded',
  gross: 'pricetaxincl pricetaxincluded',
  stock: 'quantity',
  brand: 'manufacturer brand',
  category: 'category categoriesxyz',
  description: 'description summary',
  img: 'image imageurlsxyz',
  alts: 'imagealttextsxyz',
  published: 'status active01',
  backorder: 'actionwhenoutofstock outofstockaction outofstock',
  saleFrom: 'discountfromyyyymmdd discountfrom',
  saleUntil: 'discounttoyyyymmdd discountto',
};
const EXTRAS = {
  id: 'productid id',
  summary: 'summary shortdescription',
  visibility: 'visibility',
  orderable: 'availablefororder0no1yes',
  amountOff: 'discountamount',
  percentOff: 'discountpercent',
};
/** The hint in the template's headers that a cell holds a list. */
const LIST = /x, ?y, ?z/;
const WHOLE = /^\d+$/;
/** No country's tax raises a price by more. */
const MOST_TAX = 1.3;

type Found = Partial<Record<keyof typeof COLUMNS | 'id' | 'amountOff' | 'percentOff', Column>>;

function byNames(table: Table): Found | undefined {
  const found = columnsByKeys(table, COLUMNS);
  const isMarked = columnWithKey(table, found.sku ? 'productid active01 position' : 'active01');
  const isKnown = found.name && (found.net ?? found.gross) && isMarked;
  return isKnown ? found : undefined;
}

/** Recognises an export in any language by the order and contents of its columns, since the names are translated. */
function exportByPlace({ columns, rows }: Table): Found | undefined {
  const [id, img, name, sku, category, net, gross, stock, published] = columns;
  if (!id || !img || !name || !net || !gross || !stock || !published || columns[11]?.header) return undefined;
  const hasShape =
    allMatch(id, WHOLE) &&
    (!img.sample || allMatch(img, /^https?:|\.(jpe?g|png|webp)$/i)) &&
    holdsWords(name) &&
    [net, gross].every(holdsNumbers) &&
    // Both are called "price", or begin alike in whatever language.
    (net.key.slice(0, 2) === gross.key.slice(0, 2) ||
      [net, gross].every(({ header }) => priceKind(header) === 'plain')) &&
    holdsCounts(stock) &&
    allMatch(published, /^[01]$/);
  if (!hasShape) return undefined;
  // The price with tax has any discount taken off, so only half of the rows need to look like net price plus tax.
  const taxed = rows.filter(({ cells }) => {
    const [without = 0, withTax = 0] = [net, gross].map(({ index }) => numberOf(cells[index]));
    return withTax >= without - 0.01 && withTax <= without * MOST_TAX + 0.01;
  });
  const isTaxed = taxed.length >= rows.length / 2;
  return isTaxed ? { id, img, name, sku, category, net, gross, stock, published } : undefined;
}

/** The discount's amount, percentage and dates follow the switch "On sale (0/1)". */
function discountByPlace(columns: Column[]): Found {
  const [amountOff, percentOff, saleFrom, saleUntil] = columns.slice(
    columns.findIndex(({ header }) => header.includes('0/1')) + 1,
  );
  const areDates = [saleFrom, saleUntil].every((column) =>
    /\p{L}{4}-mm-\p{L}{2}/iu.test(column?.header ?? ''),
  );
  return areDates ? { amountOff, percentOff, saleFrom, saleUntil } : {};
}

/** Recognises PrestaShop's import template in any language by the hints in its headers: (0/1) and (x,y,z...). */
function templateByPlace(table: Table, terms: ShopTerms): Found | undefined {
  const [id, published, name, category, price, ...rest] = table.columns;
  if (!published?.header.includes('0/1') || !LIST.test(category?.header ?? '') || !price) return undefined;
  const [named, brand, description] = (['sku', 'brand', 'description'] as const).map((field) => {
    const guess = guessColumn(table, field, rest, terms);
    return 'take' in guess ? guess.take[0] : undefined;
  });
  // The first header with a number sign is taken, because the shop's own reference stands left of the supplier's.
  const sku = named ?? rest.find(({ header }) => /#|\bn[º°]/i.test(header));
  const basis = taxOfHeader(price.header) === 'with-tax' ? 'gross' : 'net';
  // The pictures are the list that holds addresses, and their alt texts come next.
  const lists = rest.filter(({ header }) => LIST.test(header));
  const img = lists.find((column) => allMatch(column, /^https?:|\.(jpe?g|png|webp)$/i));
  const alts = lists.find(({ index }) => index - 1 === img?.index);
  return {
    id,
    published,
    name,
    category,
    [basis]: price,
    sku,
    brand,
    description,
    img,
    alts,
    ...discountByPlace(rest),
  };
}

function items({ table, format, chosen, extras }: Reading): Item[] {
  const price = chosen.get('price')?.[0];
  const [net] = [...(format.taxBases ?? [])].find(([, basis]) => basis === 'without-tax') ?? [];
  return table.rows.map((row) => {
    const draft = new Draft(row, chosen);
    if (!draft.get('description')) draft.set('description', textAt(row, extras.summary));
    // 2 stands for the shop's own setting, which the file does not give.
    if (withoutDecimals(draft.get('backorder')) === '2') draft.change('backorder', () => '');
    const id = wordAt(row, extras.id);
    const discounts = [extras.amountOff, extras.percentOff];
    const [amount, percent] = discounts.map((column) =>
      numberOf(textAt(row, column).replace(/\s*%$/, '') || '0'),
    );
    const isRead = amount !== undefined && percent !== undefined;
    const [taken = 0, base = 0] = [price, net].map((column) => numberOf(textAt(row, column)));
    const isReduced = price && format.taxBases?.has(price) && taken < base - 0.01;
    return {
      number: row.number,
      cells: draft.cells,
      source: id && `prestashop:${id}`,
      // PrestaShop finds a product by the id in its address. The shop's redirects pass over the words around it too.
      oldPaths: WHOLE.test(id) ? [`/${id}.html`] : undefined,
      unpublished: wordAt(row, extras.visibility) === 'none' || wordAt(row, extras.orderable) === '0',
      discount: isRead && discounts.some(Boolean) ? { amount, percent } : undefined,
      warnings: [
        ...warningIf(
          !isRead,
          discounts[amount === undefined ? 0 : 1],
          'The discount is not a number, so it is not used.',
        ),
        ...warningIf(isReduced, price, 'This is below the price without tax, so it has a discount in it.'),
      ],
    };
  });
}

/** The template lists several categories, by id, name or path. The export has one name. */
function pathsIn(text: string, column: Column | undefined): string[][] {
  const paths = LIST.test(column?.header ?? '')
    ? text.split(',').map((path) => splitList(path, '/'))
    : [[text]];
  return withoutRoots(paths).filter(([name = '']) => !WHOLE.test(name));
}

export function prestashop(table: Table, terms: ShopTerms): Format | undefined {
  const named = byNames(table);
  const found = named ?? exportByPlace(table) ?? templateByPlace(table, terms);
  if (!found) return undefined;
  const { id, net, gross, amountOff, percentOff, ...columns } = found;
  if (columns.category && allMatch(columns.category, /^[\d, ]+$/))
    noteColumn(table, columns.category, 'These are ids and not names, so no categories are imported.');
  const taxBases = new Map<Column, TaxBasis>();
  if (net) taxBases.set(net, 'without-tax');
  if (gross) taxBases.set(gross, 'with-tax');
  const filled = [...taxBases.keys()].filter(({ sample }) => sample);
  const price =
    filled.find((column) => taxBases.get(column) === taxBasisOf(terms)) ?? filled[0] ?? net ?? gross;
  return {
    label: 'PrestaShop file',
    columns: { ...columns, price },
    doubts: named ? {} : { price: "Taken as the price by its place among PrestaShop's columns." },
    extras: {
      ...columnsByKeys(table, EXTRAS),
      ...(id && { id }),
      ...(amountOff && { amountOff, percentOff }),
    },
    taxBases,
    usualWeightUnit: 'kg',
    mediaFolder: '',
    pathsIn: (text) => pathsIn(text, columns.category),
    items,
  };
}
