import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { waitingOf } from '../../catalogue/stock/waits.ts';
import type { Database } from '../../platform/database/tables.ts';
import { digestOf } from '../../platform/digest.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { linesOf } from '../orders/find-orders.ts';
import { requireMove } from '../orders/order-state.ts';
import { type OrderRow, unsentOf } from '../orders/order-tables.ts';
import { requireNoRefundUnderWay } from '../refunds/refunds.ts';
import { addressDigest, type LineUnits, openPlans, type PlannedParcel } from './planned-parcels.ts';
import { whyNotReady } from './readiness.ts';

/** What an order sends next: what its round has planned or, in no round, all that is ready. */
export interface NextParcel {
  lines: LineUnits[];
  version: string;
  /** Why it must not go. Empty if it may. */
  problem: string;
}

/** How the order has come to differ from the slip and the label that were made of its plan. */
function changeSince(plan: PlannedParcel, planned: LineUnits[], order: OrderRow, ready: LineUnits[]): string {
  if (order.fulfilment_status !== 'open') return 'It has been refunded since its round began.';
  if (plan.address_digest !== addressDigest(order))
    return 'Its address or delivery has changed since its round began.';
  const isReady = ({ lineId, quantity }: LineUnits): boolean =>
    ready.some((line) => line.lineId === lineId && line.quantity >= quantity);
  const count = (lines: LineUnits[]): number => sum(lines, ({ quantity }) => quantity);
  const leavesSomeOut = order.parcels === 'one' && count(planned) < count(ready);
  return planned.every(isReady) && !leavesSomeOut ? '' : 'Its parts have changed since its round began.';
}

/** Gives one for each order, in their order. */
export async function nextParcels(db: Database, orders: OrderRow[]): Promise<NextParcel[]> {
  const ids = orders.map(({ id }) => id);
  const allLines = await linesOf(db, ...ids);
  const waits = await waitingOf(db, ids);
  const plans = await openPlans(db, ids);
  const reasons = await whyNotReady(db, ids);

  return orders.map((order) => {
    const own = allLines.filter((line) => line.order_id === order.id);
    const ready = own
      .map((line) => ({ lineId: line.id, quantity: unsentOf(line) - (waits.get(line.id) ?? 0) }))
      .filter(({ quantity }) => quantity > 0 && order.fulfilment_status === 'open');
    const plan = plans.find((each) => each.order_id === order.id);
    const lines: LineUnits[] = plan ? JSON.parse(plan.lines) : ready;
    return {
      lines,
      version: digestOf(JSON.stringify([lines, order.address, sum(own, ({ shipped }) => shipped)])),
      problem: (plan && changeSince(plan, lines, order, ready)) || (reasons.get(order.id) ?? ''),
    };
  });
}

/** The order's next parcel, if it may go by post. With a `version`, it must also be the one that was shown. */
export async function requireParcel(db: Database, order: OrderRow, version?: string): Promise<NextParcel> {
  const [parcel] = (await nextParcels(db, [order])) as [NextParcel];
  if (version !== undefined && version !== parcel.version)
    throw conflict('parcel_changed', 'Its parcel has changed or left since it was shown.');
  requireMove(order, 'ship');
  if (!order.address) throw conflict('no_address', 'It is for collection.');
  if (parcel.problem) throw conflict('not_ready', parcel.problem);
  await requireNoRefundUnderWay(db, order.id);
  return parcel;
}
