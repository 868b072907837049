import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { OrderEventType } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { Parcels } from '@motorcycle-parts/shared/selling/orders/parcels';
import type { Units } from '@motorcycle-parts/shared/selling/orders/units';
import type { Transaction } from '../../platform/database/tables.ts';
import { type Events, type ShopEvent, storeEvent } from '../../platform/events/events.ts';
import { queueWebhooks } from '../../platform/webhooks/queue-webhooks.ts';

type Nothing = Record<string, never>;

export interface Tracking {
  number: string;
  url: string;
}

export interface Delayed extends Units {
  /** The new date, if there is one. */
  on: string | null;
}

/** A shipment that is not the whole order: what it holds, and what else was ready and stayed behind. */
interface PartOfOrder {
  goods: Units[];
  leftBehind: Units[];
}

interface Refunded {
  amount: number;
  /** What came off the money that was due. */
  setOff?: number;
  goods: { name: string; quantity: number }[];
  reason: string;
  /** Its number. A refund that repeats a failed one has none. */
  creditNote?: string;
  /** Whether parts are still to be handed over. */
  staysOpen: boolean;
}

interface Edited {
  changes: string[];
  /** Above 0 the order costs more. */
  difference: number;
  refunded: number;
  reason: string;
  /** The numbers of its credit note and its invoice. */
  documents: string[];
  /** The one of `changes` that tells of another address or way of delivery, or else empty. */
  moved: string;
}

// Amounts are minor units of the order's currency.
declare module '../../platform/events/events.ts' {
  interface Events {
    'order.placed': {
      payment: 'paid' | 'on_collection' | 'in_advance' | 'card' | 'account';
      /** Whether its parts were handed over as it was placed. */
      handOver?: boolean;
      /** The number of the quote that it was made from. */
      quote?: string;
    };
    'order.prices_set': { lines: { name: string; price: number; usual: number; reason: string }[] };
    'order.delivery_chosen': { name: string; total: number; changesWhatIsDue: boolean };
    'order.paid': { method: 'offline' | 'card' | 'account'; amount: number };
    'order.payment_undone': Nothing;
    'order.rest_cancelled': { goods: Units[]; documents: string[] };
    'order.parcels_chosen': { parcels: Parcels; collects: boolean };
    'order.parts_arrived': { goods: Units[] };
    'order.delayed': { lines: Delayed[] };
    'order.edited': Edited;
    'order.exchanged': Edited;
    'order.difference_paid': { method: 'offline' | 'card'; amount: number };
    'order.held': Nothing;
    'order.released': { cardMayBeCharged: boolean };
    'order.cancelled': { cause: 'asked' | 'currency_changed' | 'refunded' };
    'order.expired': Nothing;
    'order.reinstated': Nothing;
    /** `invoice` is the number of a parcel's own, on account. */
    'order.collected': { shipmentId: number; part?: PartOfOrder; invoice?: string };
    'order.shipped': { shipmentId: number; tracking: Tracking; part?: PartOfOrder; invoice?: string };
    'order.address_corrected': { before: Address; after: Address; taxWarning: string };
    'order.email_corrected': { before: string; after: string };
    'order.phone_corrected': { before: string; after: string };
    /** `goods` says which parcel it is, if that is not the whole order. */
    'order.tracking_corrected': {
      shipmentId: number;
      before: Tracking;
      after: Tracking;
      goods?: Units[];
    };
    'order.refunded': Refunded;
    'order.goods_returned': Refunded;
    'order.refund_failed': { amount: number };
    'order.payment_returned': { amount: number; reference: string };
    /** `at` is earlier than the event if the owner had to match the declaration to its order. */
    'order.withdrawn': { name: string; at: string };
    'order.withdrawal_handled': Nothing;
    'order.problem': { message: string };
    'order.problem_resolved': { message: string };
    'order.deleted': Nothing;
  }
}

export type OrderEventName = `order.${OrderEventType}`;
export type OrderEvent<Name extends OrderEventName = OrderEventName> = ShopEvent<Name>;

/** All that a webhook takes from an event. The rest may name the customer. */
export interface WebhookFacts {
  amount?: number;
  method?: Events['order.paid']['method'];
  shipmentId?: number;
  returnId?: number;
}

export async function storeOrderEvent(trx: Transaction, orderId: number, event: OrderEvent): Promise<void> {
  await storeEvent(trx, orderId, event);
  const { amount, method, shipmentId, returnId } = event.data as WebhookFacts;
  await queueWebhooks(trx, event.type, [orderId], { amount, method, shipmentId, returnId });
}
