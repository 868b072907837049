import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import {
  DEBTOR_SORTS,
  debtorFilterSchema,
  debtorMailReportSchema,
  debtorMailSchema,
  debtorSchema,
  debtorTotalsSchema,
} from '@motorcycle-parts/shared/selling/statements/debtor-schemas';
import { sql } from 'kysely';
import { z } from 'zod';
import { needs, userOf } from '../../people/roles/access.ts';
import { shopToday } from '../../platform/calendar/shop-today.ts';
import { readerOf } from '../../platform/database/reader.ts';
import type { Api } from '../../platform/http/api.ts';
import { sendCsv } from '../../platform/http/csv.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { debtorsCsv, debtorTotals, findDebtors } from './debtors.ts';
import { mailDebtors } from './mail-statements.ts';

const config = needs('trade.manage');

const SORTS = {
  name: 'sort_name',
  balance: 'balance',
  overdue: 'overdue',
  // An earlier day is longer ago, so the day is negated as a number. An account in credit is the least late of all.
  daysOverdue: sql`-cast(case when balance < 0 then '99999999' else replace(due_on, '-', '') end as integer)`,
  remindedOn: 'reminded_on',
  'ages.notDue': sql`balance - overdue`,
  'ages.upTo30': 'upTo30',
  'ages.upTo60': 'upTo60',
  'ages.upTo90': 'upTo90',
  'ages.over90': 'over90',
};

export function debtorRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/debtors',
    {
      config,
      schema: {
        summary: 'Who owes what and for how long, and who is in credit',
        querystring: listQuery(DEBTOR_SORTS, debtorFilterSchema),
        response: { 200: z.array(debtorSchema) },
      },
    },
    async ({ query }, reply) => {
      const { rows, view } = await findDebtors(readerOf(db), query.filter);
      return sendList(reply, query, {
        table: 'debtors',
        rows,
        sorts: SORTS,
        direction: 'asc',
        view: (page) => page.map(view),
      });
    },
  );

  api.get(
    '/debtors/totals',
    {
      config,
      schema: { summary: 'What all trade accounts owe together', response: { 200: debtorTotalsSchema } },
    },
    () => debtorTotals(readerOf(db)),
  );

  api.get(
    '/debtors.csv',
    {
      config,
      schema: { summary: 'Who owes what, as CSV', querystring: debtorFilterSchema, produces: ['text/csv'] },
    },
    async ({ query }, reply) => {
      return sendCsv(reply, `balances-${await shopToday(db)}.csv`, await debtorsCsv(readerOf(db), query));
    },
  );

  api.post(
    '/debtors/mail',
    {
      config,
      schema: {
        summary: 'Mail many accounts their statements, or reminders',
        description: `At most ${LIMITS.bulkStatements}. An account that has had the same kind today is skipped, so a repeat sends nothing.`,
        body: debtorMailSchema,
        response: { 200: debtorMailReportSchema },
      },
    },
    (request) => mailDebtors(db, request.body, userOf(request).id),
  );
}
