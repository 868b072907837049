import { randomInt, randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { ok } from '../server/test/support/shop.ts';
import { DELIVERIES, pick } from './traders.ts';

const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0);
const unsent = (line) => line.ready + line.waiting;

/** Parts that are never in stock until they are bought in. */
export async function addSpecialParts(t) {
  await ok(t.admin.put('/settings', { returnDays: 30 }));
  const { insertedId: supplierId } = await ok(t.admin.post('/suppliers', { name: 'Sample Supplier' }));
  const part = { maxqty: 0, backorder: true, supplies: [{ supplierId, sku: '', cost: 4 }] };
  const ids = [];
  for (const price of [9.99, 14.5, 31]) ids.push(await t.addPart({ ...part, price }));
  return ids;
}

/** Special orders and the work in the warehouse. It writes down everything that the shop acknowledged. */
export function warehouse({ call, payByCard, payOffline, acknowledged }, admin, partIds) {
  const done = {
    orders: new Set(),
    purchases: 0,
    receipts: [],
    shipments: [],
    edits: 0,
    returns: 0,
    exchanges: 0,
    restocked: 0,
    stocktakes: [],
  };
  const asOwner = (method, path, body) => call(method, path, admin, body);
  const onePart = () => ({ partId: pick(partIds), quantity: randomInt(1, 3) });

  async function buyIn() {
    const [suggestion] = await asOwner('GET', '/purchase-orders/suggestions');
    // It is refused if another buyer has ordered the same parts meanwhile.
    const draft = suggestion && (await asOwner('POST', '/purchase-orders', suggestion));
    if (!draft) return;
    const path = `/purchase-orders/${draft.insertedId}`;
    done.purchases++;
    await asOwner('POST', `${path}/send`, { byMail: false });
    await Promise.all(
      suggestion.lines.map(async ({ partId, quantity: ordered }) => {
        const quantity = Math.max(ordered + randomInt(-1, 2), 1);
        if (
          await asOwner('POST', `${path}/receipts`, { lines: [{ partId, quantity, cost: randomInt(3, 8) }] })
        )
          done.receipts.push(quantity);
      }),
    );
    await asOwner('POST', `${path}/cancel`, {});
  }

  async function countShelf() {
    const path = `/stocktakes/${(await asOwner('POST', '/stocktakes', {})).insertedId}`;
    const partId = pick(partIds);
    const { onHand } = await asOwner('GET', `/parts/${partId}`);
    await asOwner('PUT', `${path}/parts/${partId}`, { counted: Math.max(onHand + randomInt(-1, 2), 0) });
    const { version, unitsOver, unitsShort } = await asOwner('GET', path);
    if (await asOwner('POST', `${path}/apply`, { version })) done.stocktakes.push(unitsOver - unitsShort);
  }

  async function shipReady(id) {
    const ready = (await asOwner('GET', `/order/${id}`)).lines.filter((line) => line.ready);
    const lines = ready.slice(0, randomInt(1, 3)).map((line) => ({ lineId: line._id, quantity: line.ready }));
    if (lines.length && (await asOwner('POST', `/order/${id}/shipments`, { lines })))
      done.shipments.push(sum(lines, ({ quantity }) => quantity));
  }

  async function edit(id) {
    const { version, lines } = await asOwner('GET', `/order/${id}`);
    const line = pick(lines);
    const fewer = [{ lineId: line._id, quantity: Math.max(unsent(line) - 1, 0) }];
    const changes = {
      version,
      ...pick([{ add: [onePart()] }, { lines: fewer }, { lines: fewer, add: [onePart()] }]),
    };
    const quote = await asOwner('POST', `/order/${id}/edits/quote`, changes);
    if (quote && (await asOwner('POST', `/order/${id}/edits`, { ...changes, grandTotal: quote.grandTotal })))
      done.edits++;
  }

  async function sendBack(id, token) {
    const [line] = (await call('GET', `/order/${id}/returns`, token)).returnable;
    const lines = line && [{ lineId: line.lineId, quantity: 1 }];
    const asked =
      lines && (await call('POST', `/order/${id}/returns`, token, { lines, reason: 'not_needed' }));
    if (!asked) return;
    done.returns++;
    const step = (name, body) => asOwner('POST', `/returns/${asked.insertedId}/${name}`, body);
    await step('approve', {});
    if (await step('receive', { lines: [{ ...lines[0], restock: 1 }] })) done.restocked++;
    const [, exchanged] = await Promise.all([
      randomInt(2) && step('refund', {}),
      step('exchange', { add: [onePart()] }),
    ]);
    if (exchanged) done.exchanges++;
  }

  /** One special order's life. The steps of each stage race each other. */
  async function trade(token) {
    const phone = randomUUID();
    const placed = await call('POST', '/order', token, {
      lines: [onePart(), onePart()],
      phone,
      delivery: pick(DELIVERIES),
      parcels: 'several',
    });
    if (!placed) return;
    const id = placed.insertedId;
    acknowledged.orders.set(id, phone);
    done.orders.add(Number(id));
    const pay = () => pick([payByCard, payOffline])(id, token);
    for (const stage of [
      [pay],
      [buyIn, edit],
      [pay, shipReady, pick([edit, countShelf])],
      [sendBack, shipReady],
      [pay],
    ])
      await Promise.all(stage.map((step) => step(id, token)));
  }

  return { done, trade };
}

/** Everything that was acknowledged is there once, and nothing else is. Gives how much of each kind was done. */
export async function expectWarehouseAsAcknowledged(db, done, partIds) {
  const all = (table) => db.selectFrom(table).selectAll().execute();
  const events = await all('events');
  const stored = {
    purchases: (await all('purchase_orders')).length,
    receipts: (await all('receipts')).length,
    parcels: (await all('shipments')).filter(({ order_id }) => done.orders.has(order_id)).length,
    edits: events.filter(({ type }) => type === 'order.edited').length,
    returns: (await all('returns')).filter(({ withdrawal_id }) => !withdrawal_id).length,
    exchanges: events.filter(({ type }) => type === 'order.exchanged').length,
    stocktakes: (await all('stocktakes')).filter(({ status }) => status === 'applied').length,
  };
  const { purchases, edits, returns, exchanges, receipts, shipments, stocktakes } = done;
  expect(stored).toEqual({
    purchases,
    edits,
    returns,
    exchanges,
    receipts: receipts.length,
    parcels: shipments.length,
    stocktakes: stocktakes.length,
  });
  const parts = (await all('parts')).filter(({ id }) => partIds.includes(String(id)));
  expect(
    sum(parts, (part) => part.on_hand),
    'the shelves of special parts',
  ).toBe(sum([...receipts, ...stocktakes, done.restocked], Number) - sum(shipments, Number));
  return stored;
}
