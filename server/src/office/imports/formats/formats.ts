import { FIELDS } from '@motorcycle-parts/shared/office/imports/import-fields';
import { headerKey } from '../columns/header-words.ts';
import type { Table } from '../columns/table.ts';
import { headerOf } from '../own-format/cells.ts';
import { isExportedId, PART_ID_HEADER } from '../own-format/part-id.ts';
import { STAMP_HEADER } from '../own-format/stamp.ts';
import type { ShopTerms } from '../shop-terms.ts';
import { fillGaps } from './fill-gaps.ts';
import { type Format, textAt } from './format.ts';
import { magento } from './magento.ts';
import { prestashop } from './prestashop.ts';
import { columnsByKeys } from './shop-exports.ts';
import { shopify } from './shopify.ts';
import { shopifyInventory } from './shopify-inventory.ts';
import { woocommerce } from './woocommerce.ts';

const OWN_KEYS = Object.fromEntries(FIELDS.map((field) => [field, headerKey(headerOf(field))]));

function rowByRow(itemOf: NonNullable<Format['itemOf']>): Pick<Format, 'items' | 'itemOf'> {
  return { itemOf, items: (reading) => reading.table.rows.map((row) => itemOf(row, reading)) };
}

function ownExport(table: Table): Format | undefined {
  const found = columnsByKeys(table, { id: headerKey(PART_ID_HEADER), stamp: headerKey(STAMP_HEADER) });
  if (!found.id || (found.id.sample && !isExportedId(found.id.sample))) return undefined;
  return {
    label: 'Motorcycle Parts export',
    columns: columnsByKeys(table, OWN_KEYS),
    extras: found,
    verbatim: true,
    usualMark: '.',
    ...rowByRow((row, { extras }) => ({
      number: row.number,
      cells: row.cells,
      source: textAt(row, extras.id),
      stamp: textAt(row, extras.stamp),
    })),
  };
}

export function formatOf(table: Table, terms: ShopTerms): Format {
  const fixed = ownExport(table) ?? shopifyInventory(table) ?? shopify(table);
  if (fixed) return fixed;
  const other = magento(table, terms) ?? woocommerce(table) ?? prestashop(table, terms);
  if (other) return { ...fillGaps(table, other, terms), guessed: ['barcode', 'weight', 'cost', 'bin'] };
  const extras = columnsByKeys(table, { weightUnit: 'weightunit weightunits weightuom gewichtseinheit' });
  return { label: 'List of parts', extras, ...rowByRow((row) => row) };
}
