import type { Shop } from '../../platform/shop.ts';
import { linesOf } from '../orders/find-orders.ts';
import { orderSearchText } from '../orders/order-search-text.ts';
import { changeOrder, moveOrder } from '../orders/order-state.ts';

export function correctPhone({ db }: Shop, id: number, phone: string, actorId: number): Promise<void> {
  return moveOrder(db, id, 'correctPhone', async (trx, order) => {
    if (phone === order.phone) return;
    const customer = { ...order, name: order.cust_name, phone };
    const changes = { phone, search_text: orderSearchText(customer, await linesOf(trx, id)) };
    await changeOrder(trx, order, changes, {
      type: 'order.phone_corrected',
      actorId,
      data: { before: order.phone, after: phone },
    });
  });
}
