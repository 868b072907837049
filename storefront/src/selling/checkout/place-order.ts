import { api } from '@motorcycle-parts/shared/platform/api/client';
import { EarlierTryError, onceSender, setAside } from '@motorcycle-parts/shared/platform/attempts/send-once';
import {
  type CheckedAttempt,
  forgetAttempt,
  unheardSuccesses,
} from '@motorcycle-parts/shared/platform/attempts/unanswered';
import { storedToken } from '@motorcycle-parts/shared/platform/session/session';
import type { CheckedOut } from '@motorcycle-parts/shared/selling/checkout/checkout-schemas';
import type { NewOrder } from '@motorcycle-parts/shared/selling/orders/new-order-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { removeOrdered } from '../basket/basket.ts';
import { orderOf, reloadEarlierOrders } from './earlier-orders.ts';
import { FROM_BASKET, ORDER_FORM } from './order-attempts.ts';

const HELD_BACK =
  'Your earlier try went through after all, so this order was held back. Order again if you want both.';

export interface Placed {
  id: string;
  /** A guest's. */
  token?: string;
  /** Set if an earlier try, whose answer was lost, had already placed this order. */
  earlier?: CheckedAttempt;
}

type Request = Pick<NewOrder, 'lines' | 'partId' | 'orderData'>;

export type PlaceOrder = (order: Request) => Promise<Placed>;

type Goods = { partId: string; quantity: number }[];

function goodsOf({ lines, partId = '', orderData = 0 }: Request): Goods {
  return lines ?? [{ partId, quantity: orderData }];
}

/**
 * Whether the order is unpaid and has exactly these goods. The price, the bike and the spelling of the phone
 * number may all differ after a reload, so they are not compared.
 */
function isWanted({ lines, paid }: Order, goods: Goods): boolean {
  const has = ({ partId, quantity }: Goods[number]): boolean =>
    lines.some((line) => line.partId === partId && line.quantity === quantity);
  return !paid && lines.length === goods.length && goods.every(has);
}

/**
 * Handles a new order when an earlier try turns out to have gone through. If that order has the same goods
 * and is unpaid, it is returned in place of a new one. Otherwise this throws, so that the customer can
 * decide.
 */
async function answerWithEarlier(earlier: CheckedAttempt, body: Request): Promise<Placed> {
  // Once set aside, the attempt blocks no further order, and `EarlierOrders` shows it until it is forgotten.
  setAside(earlier);
  const order = await orderOf(earlier).catch(() => undefined);
  const wanted = order && isWanted(order, goodsOf(body));
  if (order && (earlier.subjects.includes(FROM_BASKET) || (wanted && body.lines))) removeOrdered(order.lines);
  if (wanted) forgetAttempt(earlier);
  reloadEarlierOrders();
  if (!wanted) throw new EarlierTryError(earlier, HELD_BACK);
  return { id: order._id, token: earlier.token, earlier };
}

/** Makes the function with which one form places orders. Sending again after a lost answer cannot order twice. */
export function orderSender(path: '/order' | '/checkout' = '/order'): PlaceOrder {
  const send = onceSender(ORDER_FORM);
  return async (body) => {
    const partIds = goodsOf(body).map(({ partId }) => partId);
    const subjects = body.lines ? [FROM_BASKET, ...partIds] : partIds;
    // The server keeps a guest's keys apart from an account's, so it cannot tell that this repeats her try as a guest.
    const asGuest =
      storedToken() &&
      (await unheardSuccesses(ORDER_FORM)).find(
        (attempt) => attempt.token && attempt.subjects.some((subject) => subjects.includes(subject)),
      );
    if (asGuest) return answerWithEarlier(asGuest, body);
    return send(subjects, (headers) => api<CheckedOut>(path, { method: 'POST', body, headers })).then(
      ({ answer, earlier }) => {
        if (earlier) return answerWithEarlier(earlier, body);
        if (body.lines) removeOrdered(body.lines);
        return { id: answer.insertedId, token: answer.token };
      },
      (error: unknown) => {
        if (error instanceof EarlierTryError) return answerWithEarlier(error.earlier, body);
        throw error;
      },
    );
  };
}
