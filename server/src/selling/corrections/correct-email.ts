import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { linesOf } from '../orders/find-orders.ts';
import { newGuestToken } from '../orders/guest-token.ts';
import { orderSearchText } from '../orders/order-search-text.ts';
import { changeOrder, moveOrder } from '../orders/order-state.ts';

/** A guest gets a new token, because the old one was mailed to somebody else. */
export function correctEmail({ db }: Shop, id: number, email: string, actorId: number): Promise<void> {
  return moveOrder(db, id, 'correctEmail', async (trx, order) => {
    if (order.user_id !== null) throw conflict('has_account', "This order has its account's e-mail address.");
    if (email === order.email) return;
    const customer = { ...order, name: order.cust_name, email };
    const changes = {
      email,
      guest_token: order.guest_token && newGuestToken(),
      search_text: orderSearchText(customer, await linesOf(trx, id)),
    };
    await changeOrder(trx, order, changes, {
      type: 'order.email_corrected',
      actorId,
      data: { before: order.email, after: email },
    });
  });
}
