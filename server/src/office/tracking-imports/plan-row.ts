import type { ListedRow } from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { optionalWebAddress } from '@motorcycle-parts/shared/platform/api/fields';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { DAY, fromNow } from '../../platform/database/values.ts';
import { conflict, type Refusal } from '../../platform/http/refusal.ts';
import { addressOf } from '../../selling/orders/addresses.ts';
import { requireMove } from '../../selling/orders/order-state.ts';
import type { OrderRow } from '../../selling/orders/order-tables.ts';
import { setTracking } from '../../selling/shipments/correct-tracking.ts';
import { handOver } from '../../selling/shipments/hand-over.ts';
import { requireParcel } from '../../selling/shipments/next-parcel.ts';
import type { PlannedParcel } from '../../selling/shipments/planned-parcels.ts';
import { type StoredShipment, shipmentsOf } from '../../selling/shipments/shipments.ts';
import { quoted } from '../imports/values/text.ts';
import { isSamePostalCode } from './check-rows.ts';
import type { TrackingRow } from './read-tracking.ts';

/** What a row does to its order. `apply` needs the order's lock, which must have been held while planning. */
export interface Step extends Pick<ListedRow, 'outcome' | 'detail'> {
  apply?(trx: Transaction, actorId: number): Promise<unknown>;
}

/** For so long, a parcel that left in no round and without a number takes one from a file. */
const JUST_SENT = 7 * DAY;

const skipped = (reason: string): Refusal => conflict('skipped', reason);

/** The newest first. */
function plansOf(db: Database, order: OrderRow): Promise<PlannedParcel[]> {
  return db
    .selectFrom('planned_parcels')
    .selectAll()
    .where('order_id', '=', order.id)
    .orderBy('id', 'desc')
    .execute();
}

/** The parcel that has left with this label. Without a plan, it is the latest, if that has just gone. */
function sentParcel(order: OrderRow, parcels: StoredShipment[], plan?: PlannedParcel): StoredShipment {
  const planned = parcels.find(({ id }) => id === plan?.shipment_id);
  const parcel = planned ?? parcels.at(-1);
  if (parcel?.tracking_number)
    throw skipped(
      `Its parcel has the number ${parcel.tracking_number}. If that is wrong, correct it on the order.`,
    );
  if (parcel && (planned || parcel.created_at > fromNow(-JUST_SENT))) return parcel;
  if (parcel) throw skipped('Its parcel left more than a week ago. Add the number on the order.');
  requireMove(order, 'ship');
  throw skipped('It is in no round, so what its parcel holds is not known. Start a round with it.');
}

/** Throws the reason to skip the row. */
export async function planRow(db: Database, order: OrderRow, label: number, row: TrackingRow): Promise<Step> {
  const address = addressOf(order);
  const parcels = (await shipmentsOf(db, [order])).filter(({ kind }) => kind === 'shipped');
  if (parcels.some(({ tracking_number }) => keyOf(tracking_number) === keyOf(row.number)))
    return { outcome: 'unchanged', detail: 'The order has this number already' };
  if (address && !isSamePostalCode(address.postalCode, row.postalCode))
    throw skipped(
      `The label is for ${quoted(row.postalCode)}, and the order goes to "${address.postalCode}".`,
    );

  const plans = await plansOf(db, order);
  const plan = plans.find((each) => each.label === label);
  // An order that was taken out and then shipped by hand may well have gone with this label.
  if (plan?.state === 'dropped' && (plan !== plans[0] || order.fulfilment_status !== 'shipped'))
    throw skipped('The order was taken out of the round that this label is from, so the label is void.');
  if (!plan && label > 1) throw skipped('No such label was made for this order.');
  const trackingUrl = optionalWebAddress.safeParse(row.link).data ?? '';
  const tracking = { trackingNumber: row.number, trackingUrl };

  if (plan?.state !== 'open') {
    const parcel = sentParcel(order, parcels, plan);
    return {
      outcome: 'update',
      detail: `${order.cust_name}: the parcel has left without a number`,
      apply: (trx, actorId) => setTracking(trx, order, parcel, tracking, actorId),
    };
  }
  const { lines } = await requireParcel(db, order);
  const units = sum(lines, ({ quantity }) => quantity);
  return {
    outcome: 'create',
    detail: `${order.cust_name}: ${counted(units, 'unit')}`,
    apply: (trx, actorId) => handOver(trx, order, { kind: 'shipped', lines, ...tracking }, actorId),
  };
}
