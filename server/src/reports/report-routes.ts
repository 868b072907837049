import { Readable } from 'node:stream';
import {
  overviewSchema,
  periodSchema,
  salesQuerySchema,
  salesSchema,
} from '@motorcycle-parts/shared/reports/report-schemas';
import { ADMIN } from '../http/access.ts';
import type { Api } from '../http/api.ts';
import { asDownload } from '../http/csv.ts';
import type { Shop } from '../shop.ts';
import { ordersCsv, taxCsv } from './accounts-export.ts';
import { overview, sales } from './overview.ts';

const EXPORTS = [
  { name: 'orders', write: ordersCsv, summary: 'The orders placed in a period, as CSV' },
  { name: 'tax', write: taxCsv, summary: 'The invoices and credit notes of a period, as CSV' },
];

export function reportRoutes(api: Api, shop: Shop): void {
  api.get(
    '/reports/overview',
    { config: ADMIN, schema: { summary: 'What needs doing', response: { 200: overviewSchema } } },
    () => overview(shop),
  );

  api.get(
    '/reports/sales',
    {
      config: ADMIN,
      schema: {
        summary: 'Sales by day, up to today',
        querystring: salesQuerySchema,
        response: { 200: salesSchema },
      },
    },
    (request) => sales(shop.db, request.query.days),
  );

  for (const { name, write, summary } of EXPORTS) {
    api.get(
      `/reports/${name}.csv`,
      { config: ADMIN, schema: { summary, querystring: periodSchema } },
      ({ query }, reply) =>
        asDownload(reply, `${name}-${query.from}-to-${query.to}.csv`).send(
          Readable.from(write(shop.db, query), { objectMode: false }),
        ),
    );
  }
}
