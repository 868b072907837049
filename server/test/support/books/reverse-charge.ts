import { expect } from 'vitest';

/** A sale under the reverse charge has a checked number and an address, and nothing of it that is yet to leave is taxed. */
export async function expectReverseChargeToBeUntaxed(all) {
  for (const order of (await all('orders')).filter(({ reverse_charge }) => reverse_charge)) {
    expect(Boolean(order.checked_vat_number && order.address), `grounds of order ${order.id}`).toBe(true);
    const taxed = (await all('order_lines')).filter(
      (line) =>
        line.order_id === order.id && line.tax_rate > 0 && line.shipped + line.dropped < line.quantity,
    );
    expect(taxed, `taxed lines of order ${order.id}`).toEqual([]);
  }
}
