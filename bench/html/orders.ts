import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { asOwner, type OldShop } from '../old-shop/running-shop.ts';

const ORDERS_A_SECOND = 20;

/** Gives a function that orders these parts in turn until some work ends, so that their pages keep changing. */
export async function orderingFrom(
  shop: OldShop,
  parts: Part[],
): Promise<<Result>(work: Promise<Result>) => Promise<Result>> {
  for (const { _id } of parts) await asOwner(shop, 'PUT', `/api/parts/${_id}`, { maxqty: 100_000 });
  let placed = 0;

  async function order(): Promise<void> {
    const { _id, minqty } = parts[placed++ % parts.length] as Part;
    const body = { partId: _id, orderData: minqty + 1, phone: '555 0100' };
    await (await asOwner(shop, 'POST', '/api/order', body)).arrayBuffer();
  }

  return async (work) => {
    const orders: Promise<void>[] = [];
    const timer = setInterval(() => orders.push(order()), 1000 / ORDERS_A_SECOND);
    const result = await work.finally(() => clearInterval(timer));
    await Promise.all(orders);
    return result;
  };
}
