import type { Checkout } from '@motorcycle-parts/shared/selling/checkout/checkout-schemas';
import { ORDER_SETTINGS } from '@motorcycle-parts/shared/selling/orders/order-settings';
import { sellableOf } from '../../catalogue/parts/part-view.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import { withSharedCommit } from '../../platform/database/shared-commit.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { digestOf } from '../../platform/digest.ts';
import { type Attempt, makeOnce } from '../../platform/http/idempotency.ts';
import { invalid, Refusal } from '../../platform/http/refusal.ts';
import { holdCurrency } from '../../platform/money/currency.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { GUESTS, guestAttempt } from '../guests/guest-attempts.ts';
import { requireRoomForGuest } from '../guests/guest-limits.ts';
import { readOrder } from '../orders/find-orders.ts';
import { newGuestToken } from '../orders/guest-token.ts';
import { markPaid } from '../payments/mark-paid.ts';
import { createOrder, type OrderDraft } from './create-order.ts';
import { placeOwnOrder } from './place-order.ts';

type Buyer = Pick<OrderDraft, 'placedBy' | 'customer' | 'account' | 'guest'>;

async function order(trx: Transaction, request: Checkout, buyer: Buyer): Promise<number> {
  const isFree = request.grandTotal === 0 && request.payment !== 'account';
  if (isFree) await holdCurrency(trx);
  const payment = isFree ? 'paid' : request.payment;
  const id = await createOrder(trx, { ...request, ...buyer, payment, rangeOf: sellableOf });
  if (isFree)
    await markPaid(trx, await readOrder(trx, id), { method: 'offline', reference: '', actorId: null });
  return id;
}

export function checkOutAsUser(
  shop: Shop,
  user: UserRow,
  request: Checkout,
  attempt: Attempt,
): Promise<number> {
  return placeOwnOrder(shop, user, attempt, (trx, account) => {
    const customer = {
      id: user.id,
      name: request.name || user.name,
      email: user.email,
      phone: request.phone,
    };
    return order(trx, request, { placedBy: user.id, customer, account });
  });
}

export async function requireGuestsWelcome({ db }: Shop): Promise<void> {
  if (!(await readShopSettings(db, ORDER_SETTINGS)).guestCheckout)
    throw new Refusal(401, 'sign_in_required', 'Please log in.');
}

/** It never looks at the accounts, so neither its answer nor its time tells whether the address has one. */
export async function checkOutAsGuest(
  shop: Shop,
  network: string,
  request: Checkout,
  attempt: Attempt,
): Promise<{ id: number; token: string }> {
  const { name, email, phone } = request;
  if (!name) throw invalid('name is required.');
  if (!email) throw invalid('email is required.');
  const guest = { token: newGuestToken(), network: digestOf(network) };

  return withSharedCommit(shop.db, async (trx) => {
    let isRepeat = true;
    const id = await makeOnce(trx, 'order', GUESTS, guestAttempt(attempt, email), async () => {
      isRepeat = false;
      if (shop.config.rateLimit) await requireRoomForGuest(trx, { ...guest, email }, request.lines);
      return order(trx, request, { placedBy: null, customer: { id: null, name, email, phone }, guest });
    });
    return { id, token: isRepeat ? String((await readOrder(trx, id)).guest_token) : guest.token };
  });
}
