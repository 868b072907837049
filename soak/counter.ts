import { randomInt, randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { ADDRESS } from '../server/test/support/trading.ts';
import { pick } from './traders.ts';

export const COUNTER_STOCK = 100_000;

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Sales at the counter, quotes, a round of phone orders, withdrawals and corrections of stock, all of one part. */
export function counter({ call, acknowledged }, admin, partId) {
  const done = {
    sales: new Map(),
    quotes: 0,
    ofQuotes: 0,
    parcels: [],
    withdrawals: [],
    corrections: [],
    units: [],
  };
  const asOwner = (method, path, body) => call(method, path, admin, body);
  const customer = () => ({ custName: 'Test Caller', email: 'caller@example.com', phone: randomUUID() });

  /** Gives the new order's id. None of these orders can be refused. */
  async function enter(details) {
    const { insertedId } = await asOwner('POST', '/order/counter', details);
    acknowledged.orders.set(insertedId, details.phone);
    return insertedId;
  }

  async function sell() {
    const quantity = randomInt(1, 4);
    const sale = {
      lines: [{ partId, quantity }],
      extras: pick([[], [{ name: 'Fitting', quantity: 1, price: 12.5 }]]),
    };
    const { grandTotal } = await asOwner('POST', '/counter/quote', sale);
    const paid = { grandTotal, payment: 'paid', tender: 'cash', handOver: true };
    done.sales.set(Number(await enter({ ...customer(), ...sale, ...paid })), Math.round(grandTotal * 100));
    done.units.push(quantity);
  }

  async function quote() {
    const details = { ...customer(), lines: [{ partId, quantity: 1 }] };
    const path = `/quotes/${(await asOwner('POST', '/quotes', details)).insertedId}`;
    done.quotes++;
    const order = () => asOwner('POST', `${path}/order`, {});
    const withdraw = () => randomInt(2) && asOwner('POST', `${path}/withdraw`);
    const [first, second, withdrawn] = await Promise.all([order(), order(), withdraw()]);
    expect(second?.insertedId, 'a quote makes one order').toBe(first?.insertedId);
    expect(Boolean(withdrawn), 'a quote is ordered or withdrawn').toBe(!first);
    if (!first) return;
    acknowledged.orders.set(first.insertedId, details.phone);
    done.ofQuotes++;
  }

  async function sendRound() {
    const delivery = { method: 'post', address: ADDRESS };
    const id = await Promise.all(
      [1, 2].map((quantity) => enter({ ...customer(), lines: [{ partId, quantity }], delivery })),
    );
    const inBulk = (action) => asOwner('POST', '/order/bulk', { action, filter: { id } });
    await Promise.all([inBulk('pay'), inBulk('pay')]);
    await asOwner('POST', '/rounds', { orderIds: id });
    await Promise.all([inBulk('ship'), inBulk('ship')]);
    done.parcels.push(...id.map(Number));
    done.units.push(1, 2);

    const { number, custName: name, email } = await asOwner('GET', `/order/${id[0]}`);
    if (await call('POST', '/withdrawals', undefined, { name, email, order: number }))
      done.withdrawals.push(Number(id[0]));
  }

  async function correct() {
    const change = pick([-2, -1, 1, 3]);
    if (await asOwner('POST', `/parts/${partId}/stock`, { change, reason: 'Counted' }))
      done.corrections.push(change);
  }

  return { done, trade: () => Promise.all([sell(), quote(), sendRound(), correct()]) };
}

/** Everything that was acknowledged is there once, and nothing else is. Gives how much of each kind was done. */
export async function expectCounterAsAcknowledged(db, done, partId) {
  const all = (table) => db.selectFrom(table).selectAll().execute();
  const ordersOf = (rows) => rows.map(({ order_id }) => order_id).sort();
  const inCash = (await all('payments')).filter(({ tender }) => tender === 'cash');
  expect(inCash.map(({ order_id, amount }) => [order_id, amount]).sort()).toEqual([...done.sales].sort());

  const quotes = await all('sales_quotes');
  expect(quotes).toHaveLength(done.quotes);
  expect(quotes.filter(({ status }) => status === 'ordered')).toHaveLength(done.ofQuotes);

  for (const table of ['payments', 'planned_parcels', 'shipments'])
    expect(
      ordersOf(await all(table)).filter((id) => done.parcels.includes(id)),
      table,
    ).toEqual(done.parcels.sort());
  expect(ordersOf(await all('withdrawals'))).toEqual(done.withdrawals.sort());
  expect(ordersOf((await all('returns')).filter((row) => row.withdrawal_id))).toEqual(done.withdrawals);

  const part = (await all('parts')).find(({ id }) => id === Number(partId));
  expect(part).toMatchObject({
    on_hand: COUNTER_STOCK + sum(done.corrections) - sum(done.units),
    reserved: done.ofQuotes,
  });
  return {
    counterSales: done.sales.size,
    quotesOrdered: done.ofQuotes,
    sentInRounds: done.parcels.length,
    withdrawals: done.withdrawals.length,
    corrections: done.corrections.length,
  };
}
