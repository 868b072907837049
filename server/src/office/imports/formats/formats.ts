import { FIELD_LABELS, FIELDS } from '@motorcycle-parts/shared/office/imports/import-fields';
import { headerKey } from '../columns/header-words.ts';
import type { Table } from '../columns/table.ts';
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

const OWN_KEYS = Object.fromEntries(FIELDS.map((field) => [field, headerKey(FIELD_LABELS[field])]));

function ownExport(table: Table): Format | undefined {
  const found = columnsByKeys(table, { id: headerKey(PART_ID_HEADER), stamp: headerKey(STAMP_HEADER) });
  if (!found.id || (found.id.sample && !isExportedId(found.id.sample))) return undefined;
  return {
    label: 'Motorcycle Parts export',
    columns: columnsByKeys(table, OWN_KEYS),
    extras: found,
    verbatim: true,
    items: ({ extras }) =>
      table.rows.map((row) => ({ ...row, source: textAt(row, extras.id), stamp: textAt(row, extras.stamp) })),
  };
}

export function formatOf(table: Table, terms: ShopTerms): Format {
  const fixed = ownExport(table) ?? shopifyInventory(table) ?? shopify(table);
  if (fixed) return fixed;
  const other = magento(table) ?? woocommerce(table) ?? prestashop(table, terms);
  return other ? fillGaps(table, other, terms) : { label: 'List of parts', items: () => table.rows };
}
