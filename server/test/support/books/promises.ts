import { expect } from 'vitest';

/** Only what is paid for or on account is given a date. */
export async function expectPromisesToBePaidFor(all) {
  const promised = new Set((await all('promises')).map(({ line_id }) => line_id));
  if (promised.size === 0) return;
  const orderIds = (await all('order_lines'))
    .filter(({ id }) => promised.has(id))
    .map((line) => line.order_id);
  const unpaid = (await all('orders')).filter(
    (order) => order.payment_status === 'unpaid' && !order.on_account,
  );
  expect(
    unpaid.filter(({ id }) => orderIds.includes(id)),
    'unpaid orders that were promised a date',
  ).toEqual([]);
}
