import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { MONEY_SETTINGS } from '@motorcycle-parts/shared/platform/money/money-settings';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import {
  TAKINGS_METHODS,
  type Takings,
  type TakingsMethod,
  type TakingsSums,
} from '@motorcycle-parts/shared/selling/takings/takings-schemas';
import { dayOf } from '../../platform/calendar/calendar.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { orderNumber } from '../orders/order-number.ts';
import { type Movement, moneyMoved } from './money-moved.ts';

function sumsOf(movements: Movement[], currency: string): TakingsSums {
  const total = (kind?: Movement['kind']): number =>
    toMajor(
      sum(movements, (each) => (!kind || each.kind === kind ? each.amount : 0)),
      currency,
    );
  return { sales: total('sales'), accounts: total('accounts'), refunds: total('refunds'), total: total() };
}

async function soldOnAccount(db: Database, day: string, currency: string): Promise<Takings['onAccount']> {
  const items = await db
    .selectFrom('invoices')
    .innerJoin('account_items', 'account_items.invoice_id', 'invoices.id')
    .select('account_items.total')
    .where('invoices.day', '=', day)
    .execute();
  return {
    invoiced: toMajor(
      sum(items, ({ total }) => Math.max(total, 0)),
      currency,
    ),
    credited: toMajor(
      sum(items, ({ total }) => Math.min(total, 0)),
      currency,
    ),
  };
}

export async function takingsOf(db: Database, asked: string | undefined): Promise<Takings> {
  const { timeZone, currency } = await readShopSettings(db, { ...CALENDAR_SETTINGS, ...MONEY_SETTINGS });
  const day = asked ?? dayOf(new Date(), timeZone);
  const movements = await moneyMoved(db, day, timeZone);
  const listed = movements.slice(0, LIMITS.takingsEntries);
  return {
    day,
    currency,
    methods: (Object.keys(TAKINGS_METHODS) as TakingsMethod[]).map((method) => ({
      method,
      ...sumsOf(
        movements.filter((each) => each.method === method),
        currency,
      ),
    })),
    ...sumsOf(movements, currency),
    onAccount: await soldOnAccount(db, day, currency),
    entries: listed.map(({ orderId, amount, ...entry }) => ({
      ...entry,
      amount: toMajor(amount, currency),
      order: orderId === null ? null : { _id: String(orderId), number: orderNumber(orderId) },
    })),
    moreEntries: movements.length - listed.length,
  };
}
