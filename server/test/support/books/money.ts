import { toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { expect } from 'vitest';
import { shopCurrency } from '../../../src/platform/money/currency.ts';
import { taxesByPlace } from '../../../src/selling/invoices/corrected-invoices.ts';

const gross = ({ net, tax }) => net + tax;
const isCounted = ({ status }) => ['pending', 'succeeded'].includes(status);

function expectTotalsToAddUp(order, lines, charges) {
  const amounts = [...lines, ...charges];
  expect(order).toMatchObject({
    goods_total: sum(lines, (line) => line.price * line.quantity),
    discount_total: sum(lines, (line) => line.discount),
    tax_total: sum(amounts, (row) => row.tax),
    grand_total: sum(amounts, gross),
    delivery_price: sum(charges, (row) => row.net + row.tax * order.tax_included),
  });
  for (const line of lines)
    expect(line.net + line.tax * order.tax_included, line.name).toBe(
      line.price * line.quantity - line.discount,
    );
}

/** At each rate the documents leave what the order stored, less what refunds have credited, and never less than nothing. */
function expectPaperToAgree(order, amounts, invoices, toCome = { total: 0, tax: 0 }) {
  const signed = invoices.flatMap(({ content, kind, total, tax_country: country, tax_region: region }) => {
    const rates = taxesByPlace(JSON.parse(content), { country, region });
    expect(sum(rates, gross), 'the rates of a document').toBe(Math.abs(total));
    const sign = kind === 'invoice' ? 1 : -1;
    return rates.map(({ taxRate, net, tax }) => ({ tax_rate: taxRate, net: sign * net, tax: sign * tax }));
  });
  for (const rate of new Set([...amounts, ...signed].map((row) => row.tax_rate))) {
    for (const column of ['net', 'tax']) {
      const at = (rows) => sum(rows, (row) => (row.tax_rate === rate ? row[column] : 0));
      expect(at(signed), `${column} left at ${rate}`).toBeGreaterThanOrEqual(0);
      expect(at(signed), `${column} left at ${rate}`).toBeLessThanOrEqual(at(amounts));
    }
  }
  expect(['total', 'tax'].map((column) => sum(invoices, (row) => row[column]))).toEqual([
    order.grand_total - order.credited_total - toCome.total,
    order.tax_total - order.credited_tax - toCome.tax,
  ]);
  expect(invoices.filter(({ kind, further }) => kind === 'invoice' && !further)).toHaveLength(1);
}

/** Of an order on account, exactly the units that have left are invoiced, and a line that has all left to the cent. */
function uninvoiced(order, lines, invoices) {
  const rows = invoices
    .filter(({ kind }) => kind === 'invoice')
    .flatMap(({ content }) => JSON.parse(content).rows);
  const left = lines.map((line) => {
    const own = rows.filter(({ lineId }) => lineId === String(line.id));
    const less = (column) => line[column] - sum(own, (row) => toMinor(row[column], order.currency));
    expect(
      sum(own, (row) => row.quantity),
      `invoiced units of ${line.name}`,
    ).toBe(line.shipped);
    if (line.shipped === line.quantity) expect([less('net'), less('tax')], line.name).toEqual([0, 0]);
    return { net: less('net'), tax: less('tax') };
  });
  return { total: sum(left, gross), tax: sum(left, (row) => row.tax) };
}

function expectCashToAgree(order, payments, refunds) {
  const kept = sum(payments, (row) => row.amount) - sum(refunds.filter(isCounted), (row) => row.amount);
  expect(kept, 'money kept').toBeGreaterThanOrEqual(0);
  expect(order.balance, 'balance').toBe(order.grand_total - order.credited_total - kept);
  expect(order.refunded_total).toBe(Math.max(order.credited_total + Math.min(order.balance, 0), 0));
  expect(order.set_off_total).toBe(sum(refunds, (row) => row.set_off));
  if (order.balance > 0) expect(order.fulfilment_status, 'an order with money due').toBe('open');
}

/** Each order's lines, documents, payments and refunds agree, and no card got back more than it paid. */
export async function expectMoneyToBalance(all, db) {
  const [orders, intents, refunds, ...tables] = await Promise.all(
    ['orders', 'card_intents', 'refunds', 'order_lines', 'delivery_charges', 'payments', 'invoices'].map(all),
  );
  const currency = await shopCurrency(db);
  for (const order of orders) {
    const [back, lines, charges, payments, invoices] = [refunds, ...tables].map((rows) =>
      rows.filter((row) => row.order_id === order.id),
    );
    expectTotalsToAddUp(order, lines, charges);
    if (order.on_account && invoices.length) {
      expect(order.currency, 'takings').toBe(currency);
      expectPaperToAgree(order, [...lines, ...charges], invoices, uninvoiced(order, lines, invoices));
      expect([order.balance, ...payments, order.refunded_total]).toEqual([0, order.credited_total]);
      expect(sum(back, (row) => (row.method === 'account' ? row.amount : Number.NaN))).toBe(
        order.credited_total,
      );
      continue;
    }
    if (order.payment_status === 'unpaid') {
      expect([order.balance, order.credited_total, ...payments, ...invoices, ...back]).toEqual([0, 0]);
      continue;
    }
    expect(order.currency, 'takings').toBe(currency);
    expectPaperToAgree(order, [...lines, ...charges], invoices);
    expectCashToAgree(order, payments, back);
  }
  for (const { id, amount } of intents) {
    const sent = refunds.filter((row) => row.intent_id === id && isCounted(row));
    expect(
      sum(sent, (row) => row.amount),
      'refunds of a card payment',
    ).toBeLessThanOrEqual(amount);
  }
}
