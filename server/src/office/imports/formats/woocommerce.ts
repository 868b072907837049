import { addToGroup } from '../../../platform/group-by.ts';
import { numberOf } from '../columns/column-values.ts';
import type { Column, Row, Table } from '../columns/table.ts';
import { splitLevels, splitList } from '../values/lists.ts';
import { codeText } from '../values/sku.ts';
import { cellLine } from '../values/text.ts';
import {
  Draft,
  extrasLike,
  type Format,
  type Item,
  numbered,
  type Reading,
  textAt,
  wordAt,
} from './format.ts';
import { listedPictures } from './listed-pictures.ts';
import { downloadWarning, familyNames, leavesOut, warningIf, withoutRoots } from './shop-exports.ts';
import { oldPathsOf, wordPressSlug } from './woocommerce-addresses.ts';
import { optionColumns, typeColumn, wooColumns } from './woocommerce-columns.ts';

const BY_PLACE = "This name is not known, so the column was told by its place among WooCommerce's. Check it.";
const NONE_IN_STOCK = new Map([
  ['0', 'out of stock'],
  ['backorder', 'on backorder'],
]);
const GIFT_CARD = /gift.?(card|voucher|certificate)/i;

function parentFinder({ table, format, extras }: Reading): (row: Row) => Row | undefined {
  const code = ({ cells }: Row, column: Column | undefined): string =>
    codeText(column && cells[column.index]).toLowerCase();
  const parents = new Map<string, Row>();
  for (const row of table.rows.filter((each) => /^variable|gift.?card/i.test(wordAt(each, extras.type)))) {
    for (const key of [code(row, format.columns?.sku), `id:${wordAt(row, extras.id)}`])
      if (key) parents.set(key, row);
  }
  return (row) => parents.get(code(row, extras.parent));
}

/**
 * Variations without a count of their own share their parent's stock. It is divided among them, so that the total stays
 * the same.
 */
function sharedStock(
  rows: Row[],
  parentOf: (row: Row) => Row | undefined,
  stock: Column | undefined,
): Map<Row, Item['opening']> {
  const sharers = new Map<Row, Row[]>();
  for (const row of rows.filter((each) => /^(parent)?$/.test(textAt(each, stock)))) {
    const parent = parentOf(row);
    if (parent) addToGroup(sharers, parent, row);
  }
  const shares = new Map<Row, Item['opening']>();
  for (const [parent, { length }] of sharers) {
    const count = numberOf(textAt(parent, stock), 'count');
    if (count === undefined) continue;
    const total = Math.max(Math.floor(count), 0);
    const why = `WooCommerce has ${total} for ${length === 1 ? 'this variation' : `${length} variations together`}, and no count for each`;
    for (const [index, row] of (sharers.get(parent) ?? []).entries())
      shares.set(row, { stock: Math.floor(total / length) + (index < total % length ? 1 : 0), why });
  }
  return shares;
}

function draftOf({ chosen, extras }: Reading, row: Row, parent: Row | undefined, option: string): Draft {
  const draft = new Draft(row, chosen);
  if (parent) {
    // With three attributes or more, every variation has its parent's bare name.
    const title = textAt(parent, chosen.get('name')?.[0]);
    if (option && [title, ''].includes(draft.get('name'))) draft.set('name', `${title} - ${option}`);
    draft.inherit(parent, ['name', 'description', 'brand', 'category', 'weight', 'cost', 'shippingClass']);
  }
  // A variation with a blank tax class has the standard one, whatever its parent has.
  draft.change('taxClass', (cell, index) => (cellLine(cell) === 'parent' ? parent?.cells[index] : cell));
  if (/^(none|shipping)$/.test(wordAt(parent ?? row, extras.taxStatus))) draft.set('taxClass', 'none');
  draft.set('shippingClass', splitList(draft.get('shippingClass'), ',')[0] ?? '');
  if (!draft.get('description')) draft.set('description', textAt(parent ?? row, extras.summary));
  draft.change('description', (cell) =>
    typeof cell === 'string'
      ? cell.replace(/\\\\n|\r?\n?\\n/g, (found) => (found === '\\\\n' ? '\\n' : '\n'))
      : cell,
  );
  draft.set('brand', splitList(draft.get('brand'), ',')[0] ?? '');
  if (draft.get('stock') === 'parent') {
    draft.change('stock', () => '');
    draft.change('backorder', (cell, index) => (parent ? parent.cells[index] : cell));
  }
  const published = chosen.get('published')?.[0];
  if ([row, parent ?? row].some((each) => /^(0|-1|2)$/.test(wordAt(each, published))))
    draft.set('published', '0');
  return draft;
}

function items(reading: Reading): Item[] {
  const { table, chosen, extras } = reading;
  const [name, stock] = [chosen.get('name')?.[0], chosen.get('stock')?.[0]];
  const options = extrasLike(reading, 'option');
  const parentOf = parentFinder(reading);
  const handleOf = (row: Row): string => wordAt(row, extras.id) || String(row.number);
  const parents = table.rows.flatMap((row) => parentOf(row) ?? []);
  const families = familyNames(new Map(parents.map((parent) => [handleOf(parent), textAt(parent, name)])));
  const inStock = table.rows.filter((row) => wordAt(row, extras.inStock) !== '0');
  const shares = sharedStock(inStock, parentOf, stock);
  const oldPaths = oldPathsOf(reading);

  return table.rows.flatMap((row): Item | [] => {
    const parent = parentOf(row);
    const kind = wordAt(row, extras.type);
    // Without a plug-in, a gift card is a virtual product that is called one.
    const isGiftCard =
      GIFT_CARD.test(wordAt(parent ?? row, extras.type)) ||
      (/virtual/.test(kind) && GIFT_CARD.test(textAt(row, name)));
    if (kind.startsWith('variable') || leavesOut(table, row, extras.type, isGiftCard ? 'gift card' : kind))
      return [];

    const option = options.flatMap((column) => splitList(textAt(row, column), ',')[0] || []).join(' / ');
    const soldOut = NONE_IN_STOCK.get(wordAt(row, extras.inStock));
    const opening =
      shares.get(row) ?? (soldOut ? { stock: 0, why: `WooCommerce has it ${soldOut}` } : undefined);
    return {
      number: row.number,
      cells: draftOf(reading, row, parent, option).cells,
      source: wordAt(row, extras.id) && `woocommerce:${wordAt(row, extras.id)}`,
      ...(parent && { family: families.get(handleOf(parent)), option }),
      unpublished: wordAt(parent ?? row, extras.visibility) === 'hidden',
      opening,
      isOnBackorder: wordAt(row, extras.inStock) === 'backorder',
      oldPaths: oldPaths.get(parent ?? row),
      pictures: (parent ? [row, parent] : [row]).flatMap((each) => listedPictures(reading, each)),
      warnings: [
        ...warningIf(
          !parent && kind.startsWith('variation'),
          extras.parent,
          'Its parent is not in the file, so it joins no family.',
        ),
        ...warningIf(
          !opening && textAt(row, stock) === 'parent',
          stock,
          'Its stock is shared with other variations, and counts as blank.',
        ),
        ...downloadWarning(kind, extras.type),
      ],
    };
  });
}

export function woocommerce(table: Table): Format | undefined {
  const type = typeColumn(table);
  if (!type) return undefined;
  const { found, placed } = wooColumns(table, type);
  const { id, summary, inStock, parent, slug, visibility, taxStatus, ...columns } = found;
  return {
    label: 'WooCommerce export',
    columns,
    doubts: {
      sku: placed.sku && BY_PLACE,
      price: placed.price && BY_PLACE,
      stock: placed.stock && BY_PLACE,
      backorder: placed.backorder?.values.some((cell) => cellLine(cell) !== '0') ? BY_PLACE : undefined,
      sale: placed.sale?.sample ? BY_PLACE : undefined,
      // Without the visibility column to measure from, any yes-or-no column could have been taken for "Published", so
      // the owner is asked to check it.
      published: visibility ? undefined : placed.published && BY_PLACE,
    },
    extras: {
      id,
      type,
      summary,
      inStock,
      parent,
      slug,
      visibility,
      taxStatus,
      ...numbered('option', optionColumns(table)),
    },
    mediaFolder: '/wp-content/uploads',
    pathsIn: (text) => withoutRoots(splitList(text, ',').map(splitLevels)),
    hasCategoryTree: true,
    oldCategoryPath: (path) => `/product-category/${path.map(wordPressSlug).join('/')}`,
    items,
  };
}
