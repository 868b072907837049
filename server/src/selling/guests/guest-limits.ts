import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { WantedLine } from '@motorcycle-parts/shared/selling/orders/new-order-schemas';
import { AWAITING_PAYMENT } from '@motorcycle-parts/shared/selling/orders/order-moves';
import { type SqlBool, sql } from 'kysely';
import type { Transaction } from '../../platform/database/tables.ts';
import { DAY, fromNow, HOUR } from '../../platform/database/values.ts';
import { countAttempt } from '../../platform/http/rate-limit.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import { lockMilestone } from '../../platform/settings/milestones.ts';
import type { Shop } from '../../platform/shop.ts';
import { inState } from '../orders/find-orders.ts';

// Only orders for which no money has come count, so someone who pays is never held up. Open ones tie up stock, and each one placed mails
// an address that nobody has proven, even if it is then cancelled.
const MOST = {
  network: { open: 5, aDay: 15 },
  address: { open: 3, aDay: 5 },
  openInShop: 300,
  deliveryChangesADay: 5,
};

const BROUGHT_NO_MONEY = sql<SqlBool>`(payment_status = 'unpaid' or grand_total = 0)`;

export interface Guest {
  email: string;
  /** A digest of it. */
  network: string;
}

function tooMany(message: string): Refusal {
  return new Refusal(429, 'too_many_unpaid', message);
}

/** Refuses an order that an anonymous caller may not place. Guests take turns here, so that a race passes no limit. */
export async function requireRoomForGuest(
  trx: Transaction,
  guest: Guest,
  lines: WantedLine[],
): Promise<void> {
  if (sum(lines, ({ quantity }) => quantity) > LIMITS.guestUnits) {
    const message = `Please log in or sign up to order more than ${LIMITS.guestUnits} units at once.`;
    throw new Refusal(400, 'too_large_for_guest', message);
  }
  await lockMilestone(trx, 'guests');
  const dayAgo = fromNow(-DAY);
  const unpaid = await trx
    .selectFrom('orders')
    .select(['email', 'guest_network', 'payment_status', 'fulfilment_status', 'created_at'])
    .where('guest_network', 'is not', null)
    .where(BROUGHT_NO_MONEY)
    .execute();
  const open = unpaid.filter(
    (order) => order.payment_status === 'unpaid' && order.fulfilment_status === 'open',
  );
  const recent = unpaid.filter((order) => order.created_at > dayAgo);
  type Order = (typeof unpaid)[number];
  const reaches = (most: typeof MOST.network, isHers: (order: Order) => boolean): boolean =>
    open.filter(isHers).length >= most.open || recent.filter(isHers).length >= most.aDay;

  if (reaches(MOST.network, (order) => order.guest_network === guest.network))
    throw tooMany(
      'Too many unpaid orders have come from your connection. Please pay for one, or log in to order.',
    );
  if (reaches(MOST.address, (order) => order.email === guest.email))
    throw tooMany('This e-mail address has too many unpaid orders. Please pay for one, or log in to order.');
  if (open.length >= MOST.openInShop)
    throw tooMany(
      'We cannot take more orders without an account just now. Please log in or sign up to order.',
    );
}

/** Each change of delivery can send a mail to the order's address. */
export function countDeliveryChange(shop: Shop, orderId: number): Promise<void> {
  const limit = { attempts: MOST.deliveryChangesADay, minutes: 24 * 60 };
  return countAttempt(shop, { name: 'guest delivery', of: String(orderId), ...limit });
}

/** An order's network is personal data, and is needed only while the order counts towards a limit. */
export async function forgetGuestNetworks({ db }: Shop): Promise<void> {
  await db
    .updateTable('orders')
    .set({ guest_network: null })
    .where('guest_network', 'is not', null)
    .where((row) =>
      row.or([
        row.not(BROUGHT_NO_MONEY),
        row.and([row.not(inState(AWAITING_PAYMENT)), row('created_at', '<=', fromNow(-DAY))]),
      ]),
    )
    .execute();
}

export const GUEST_JOBS: Job[] = [{ every: HOUR, run: forgetGuestNetworks }];
