import type { Takings, TakingsMethod } from '@motorcycle-parts/shared/selling/takings/takings-schemas';
import { type SqlBool, sql } from 'kysely';
import { addDays, startOfDay } from '../../platform/calendar/calendar.ts';
import type { Database } from '../../platform/database/tables.ts';

/** Money that came in or, below 0, went out. */
export interface Movement {
  kind: Takings['entries'][number]['kind'];
  method: TakingsMethod;
  amount: number;
  at: string;
  name: string;
  orderId: number | null;
}

const COLUMNS = [
  'method',
  'tender',
  'amount',
  'moved.created_at as at',
  'cust_name as name',
  'order_id as orderId',
] as const;

async function ofOrders(db: Database, from: string, until: string): Promise<Movement[]> {
  const isWithin = sql<SqlBool>`moved.created_at >= ${from} and moved.created_at < ${until} and amount > 0`;
  const payments = await db
    .selectFrom('payments as moved')
    .innerJoin('orders', 'orders.id', 'moved.order_id')
    .select(COLUMNS)
    .where(isWithin)
    .execute();
  const refunds = await db
    .selectFrom('refunds as moved')
    .innerJoin('orders', 'orders.id', 'moved.order_id')
    .select(COLUMNS)
    .where(isWithin)
    .where('method', '!=', 'account')
    .where('status', 'in', ['pending', 'succeeded'])
    .execute();
  return [
    ...payments.map((row) => ({ ...row, kind: 'sales' as const })),
    ...refunds.map((row) => ({ ...row, kind: 'refunds' as const, amount: -row.amount })),
  ].map(({ method, tender, ...row }) => ({
    ...row,
    method: method === 'card' ? method : (tender ?? 'unspecified'),
  }));
}

async function toAccounts(db: Database, day: string): Promise<Movement[]> {
  const rows = await db
    .selectFrom('account_payments')
    .innerJoin('users', 'users.id', 'account_payments.user_id')
    .select(['tender as method', 'amount', 'account_payments.created_at as at', 'name', 'company'])
    .where('day', '=', day)
    .execute();
  return rows.map(({ company, name, ...row }) => ({
    ...row,
    kind: 'accounts',
    name: company || name,
    orderId: null,
  }));
}

/** All the money that moved on a day of the shop's calendar, oldest first. A deleted order's counts too. */
export async function moneyMoved(db: Database, day: string, timeZone: string): Promise<Movement[]> {
  const startOf = (each: string): string => startOfDay(each, timeZone).toISOString();
  const all = [
    ...(await ofOrders(db, startOf(day), startOf(addDays(day, 1)))),
    ...(await toAccounts(db, day)),
  ];
  return all.sort((a, b) => a.at.localeCompare(b.at));
}
