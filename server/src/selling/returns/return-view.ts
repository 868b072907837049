import { SELLER_SETTINGS } from '@motorcycle-parts/shared/people/seller/seller-settings';
import type { OwnReturn, Return, ReturnLine } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { RETURN_SETTINGS } from '@motorcycle-parts/shared/selling/returns/return-settings';
import { howToReturn, returnNumber } from '@motorcycle-parts/shared/selling/returns/return-wording';
import type { Expression, SqlBool } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { linesOf } from '../orders/find-orders.ts';
import { orderNumber } from '../orders/order-number.ts';
import { linesInReturn } from '../return-records/held-units.ts';
import { returnLinesOf } from '../return-records/return-records.ts';
import type { ReturnRow } from '../return-records/return-tables.ts';
import { withdrawalViews } from '../withdrawals/withdrawal-view.ts';
import { type ReturnInHand, unsentInReturn } from './return-in-hand.ts';
import { moneyOf } from './return-money.ts';

type Stored = Pick<ReturnInHand, 'orderLines' | 'lines'>;

function lineViews({ orderLines, lines }: Stored): ReturnLine[] {
  return orderLines.flatMap(({ id, part_id, name, sku, img }) => {
    const own = lines.find(({ line_id }) => line_id === id);
    if (!own) return [];
    const { quantity, awaited, held, received, restocked } = own;
    return [
      {
        lineId: String(id),
        partId: String(part_id ?? ''),
        name,
        sku,
        img,
        quantity,
        awaited,
        held,
        received,
        restocked,
      },
    ];
  });
}

function isOneOf(db: Database, ids: (number | null)[]): Expression<SqlBool> {
  return isAmong(
    db,
    'id',
    ids.filter((id) => id !== null),
  );
}

export async function returnViews(db: Database, rows: ReturnRow[]): Promise<Return[]> {
  const orders = await db
    .selectFrom('orders')
    .selectAll()
    .where(
      isOneOf(
        db,
        rows.map((row) => row.order_id),
      ),
    )
    .execute();
  const declared = db
    .selectFrom('withdrawals')
    .selectAll()
    .where(
      isOneOf(
        db,
        rows.map((row) => row.withdrawal_id),
      ),
    );
  const withdrawals = await withdrawalViews(db, await declared.execute());
  const orderIds = orders.map(({ id }) => id);
  const refunds = await db
    .selectFrom('refunds')
    .selectAll()
    .where(isAmong(db, 'order_id', orderIds))
    .orderBy('id')
    .execute();
  const allLines = await linesOf(db, ...orderIds);
  const held = await returnLinesOf(db, ...orderIds);
  const settings = await readShopSettings(db, { ...RETURN_SETTINGS, ...SELLER_SETTINGS });

  return rows.map((row) => {
    const order = orders.find(({ id }) => id === row.order_id);
    const orderLines = allLines.filter(({ order_id }) => order_id === row.order_id);
    const lines = linesInReturn(row, orderLines, held);
    return {
      _id: String(row.id),
      number: returnNumber(row.id),
      status: row.status,
      reason: row.reason,
      comment: row.comment,
      wish: row.wish,
      bike: row.bike && JSON.parse(row.bike),
      declineReason: row.decline_reason,
      instructions:
        row.status === 'approved' || (row.status === 'exchanged' && !row.received_at)
          ? howToReturn(row.id, settings)
          : '',
      lines: lineViews({ orderLines, lines }),
      unsent: order ? unsentInReturn({ row, order, orderLines }) : [],
      refund: order
        ? moneyOf(
            row,
            order,
            refunds.filter(({ order_id }) => order_id === order.id),
          )
        : null,
      order: order
        ? {
            _id: String(order.id),
            number: orderNumber(order.id),
            custName: order.cust_name,
            email: order.email,
            deleted: order.deleted_at !== null,
          }
        : null,
      withdrawal: withdrawals.find(({ _id }) => _id === String(row.withdrawal_id)) ?? null,
      createdAt: row.created_at,
      receivedAt: row.received_at,
    };
  });
}

/** Leaves out what is the shop's own business, and what a stranger may have typed into a withdrawal. */
export function customersView({ order, withdrawal, unsent, lines, ...own }: Return): OwnReturn {
  return { ...own, lines: lines.map(({ restocked, ...line }) => line) };
}
