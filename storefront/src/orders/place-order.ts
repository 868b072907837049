import type { Inserted } from '@motorcycle-parts/shared/api/answer-schemas';
import { api } from '@motorcycle-parts/shared/api/client';
import { randomId } from '@motorcycle-parts/shared/api/random-id';
import type { NewOrder } from '@motorcycle-parts/shared/orders/order-schemas';

/**
 * The same order keeps its key until it is acknowledged, even across a reload, so that sending it again
 * after a lost answer cannot order twice.
 */
export async function placeOrder(order: NewOrder): Promise<Inserted> {
  const slot = `orderKey:${JSON.stringify(order)}`;
  const key = sessionStorage.getItem(slot) ?? randomId();
  sessionStorage.setItem(slot, key);
  const answer = await api<Inserted>('/order', {
    method: 'POST',
    body: order,
    headers: { 'Idempotency-Key': key },
  });
  sessionStorage.removeItem(slot);
  return answer;
}
