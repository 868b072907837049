import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { expect } from 'vitest';
import { creditOf } from '../../../src/selling/orders/account-credit.ts';

function expectOrderToFollow(order, items) {
  const due = sum(items, (item) => item.open);
  const isSent = ['shipped', 'collected'].includes(order.fulfilment_status);
  expect(order).toMatchObject({
    account_due: due,
    account_invoiced: Number(items.length > 0),
    expires_at: null,
  });
  expect(order.payment_status === 'unpaid', 'whether an order on account is unpaid').toBe(due > 0 || !isSent);
  expect(
    sum(items, (item) => item.credited),
    'credit notes against their invoices',
  ).toBe(sum(items, (item) => Math.max(-item.total, 0)));
}

function expectOldestPaidFirst(items) {
  const invoices = items.filter(({ total }) => total > 0).toSorted((a, b) => a.invoice_id - b.invoice_id);
  const first = invoices.findIndex(({ open }) => open > 0);
  for (const { total, credited, open } of first < 0 ? [] : invoices.slice(first + 1))
    expect(open, 'an invoice after one that is open').toBe(total - credited);
}

/** An account's balance is its invoices less its credit notes and payments, and is what its invoices have open. */
export async function expectAccountsToBalance(all, db) {
  const orders = (await all('orders')).filter((order) => order.on_account);
  const [items, payments, invoices] = await Promise.all(
    ['account_items', 'account_payments', 'invoices'].map(all),
  );
  for (const id of new Set([...orders, ...items, ...payments].map((row) => row.user_id))) {
    const own = (rows) => rows.filter((row) => row.user_id === id);
    const documents = invoices.filter(({ order_id }) => own(orders).some((order) => order.id === order_id));
    expect(Object.fromEntries(own(items).map((item) => [item.invoice_id, item.total]))).toEqual(
      Object.fromEntries(documents.map((each) => [each.id, each.total])),
    );
    const [invoiced, paid] = [sum(documents, (row) => row.total), sum(own(payments), (row) => row.amount)];
    expect((await creditOf(db, { id, credit_limit: 0 })).balance, 'balance').toBe(invoiced - paid);
    expect(
      sum(own(items), (item) => item.open),
      'open invoices',
    ).toBe(Math.max(invoiced - Math.max(paid, 0), 0));
    expectOldestPaidFirst(own(items));
  }
  for (const order of orders)
    expectOrderToFollow(
      order,
      items.filter((item) => item.order_id === order.id),
    );
}
