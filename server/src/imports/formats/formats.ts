import { FIELD_LABELS, FIELDS } from '@motorcycle-parts/shared/imports/import-fields';
import { isExportedId, PART_ID_HEADER } from '../../exports/part-id.ts';
import { columnWithKey } from '../columns/choose-columns.ts';
import { headerKey } from '../columns/header-words.ts';
import type { Table } from '../columns/table.ts';
import { type Format, textAt } from './format.ts';
import { shopify } from './shopify.ts';
import { woocommerce } from './woocommerce.ts';

const PART_ID = headerKey(PART_ID_HEADER);

const ownExport: Format = {
  label: 'Motorcycle Parts export',
  recognises(table) {
    const column = columnWithKey(table, PART_ID);
    return column !== undefined && (!column.sample || isExportedId(column.sample));
  },
  columns: Object.fromEntries(FIELDS.map((field) => [field, headerKey(FIELD_LABELS[field])])),
  verbatim: true,
  items(table) {
    const column = columnWithKey(table, PART_ID);
    return table.rows.map((row) => ({ ...row, source: textAt(row, column) }));
  },
};

const list: Format = { label: 'List of parts', recognises: () => true, items: ({ rows }) => rows };

export function formatOf(table: Table): Format {
  return [ownExport, shopify, woocommerce].find((format) => format.recognises(table)) ?? list;
}
