import {
  PART_REPORTS,
  type PartReport,
  type PartReportRow,
  partReportRowSchema,
  partReportTotalsSchema,
  reportTermsSchema,
} from '@motorcycle-parts/shared/office/reports/part-report-schemas';
import { sql } from 'kysely';
import { z } from 'zod';
import { needs } from '../../people/roles/access.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import { readerOf } from '../../platform/database/reader.ts';
import type { Api } from '../../platform/http/api.ts';
import { csvPieces, sendCsv } from '../../platform/http/csv.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendChunks, sendList } from '../../platform/http/lists.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import type { Shop } from '../../platform/shop.ts';
import { partReport, type ReportRow, reportRowView, reportTotals } from './part-reports.ts';

const COLUMNS = {
  name: 'Part',
  sku: 'SKU',
  units: 'Units',
  unitsWithoutCost: 'Units without a cost',
  cost: 'Cost',
};

const ABOUT: Record<PartReport, { summary: string; columns: Partial<Record<keyof PartReportRow, string>> }> =
  {
    margin: {
      summary: 'Sales, cost and margin of paid orders',
      columns: { ...COLUMNS, sales: 'Sales', margin: 'Margin', marginPercent: 'Margin %' },
    },
    'stock-value': { summary: 'What is on the shelves, at average cost', columns: COLUMNS },
    unsold: {
      summary: 'Stock of which none has left for a time',
      columns: { ...COLUMNS, lastSoldAt: 'Last sold' },
    },
  };

const SORTS = {
  name: 'name_key',
  units: 'units',
  cost: 'cost',
  sales: 'sales',
  margin: sql`costed_sales - cost`,
};

export function partReportRoutes(api: Api, shop: Shop): void {
  const db = readerOf(shop.db);
  const config = needs('reports.read');

  for (const name of PART_REPORTS) {
    const { summary, columns } = ABOUT[name];

    api.get(
      `/reports/${name}`,
      {
        config,
        schema: {
          summary: `${summary}, by part`,
          querystring: listQuery(['name', 'units', 'cost', 'sales', 'margin'], reportTermsSchema),
          response: { 200: z.array(partReportRowSchema) },
        },
      },
      async ({ query }, reply) => {
        const currency = await shopCurrency(db);
        const { rows } = await partReport(db, name, query.filter ?? {});
        const view = (chunk: ReportRow[]): PartReportRow[] =>
          chunk.map((row) => reportRowView(row, name, currency));
        if (query.range || query.sort || query.filter)
          return sendList(reply, query, {
            table: 'report',
            rows,
            sorts: SORTS,
            direction: 'asc',
            view,
          });
        // `sendList` would read the whole list in chunks, and add up the report again for each.
        return sendChunks(reply, inChunks(await rows.orderBy('id').execute()), view);
      },
    );

    api.get(
      `/reports/${name}/totals`,
      {
        config,
        schema: {
          summary: `${summary}, in all`,
          querystring: reportTermsSchema,
          response: { 200: partReportTotalsSchema },
        },
      },
      async ({ query }) =>
        reportTotals((await partReport(db, name, query)).rows, name, await shopCurrency(db)),
    );

    api.get(
      `/reports/${name}.csv`,
      {
        config,
        schema: { summary: `${summary}, as CSV`, querystring: reportTermsSchema, produces: ['text/csv'] },
      },
      async ({ query }, reply) => {
        const currency = await shopCurrency(db);
        const rows = await (await partReport(db, name, query)).rows.orderBy('name_key').execute();
        const fields = Object.keys(columns) as (keyof PartReportRow)[];
        const pieces = csvPieces([...Object.values(columns), 'Currency'], inChunks(rows), (chunk) =>
          chunk
            .map((row) => reportRowView(row, name, currency))
            .map((row) => [...fields.map((field) => row[field] ?? null), currency]),
        );
        return sendCsv(reply, `${name}.csv`, pieces);
      },
    );
  }
}
