import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { expectBooksToBalance } from '../server/test/support/books.ts';
import { emptyBucket } from '../server/test/support/bucket.ts';
import { startFakeStripe } from '../server/test/support/fake-stripe.ts';
import { emptyPlace, runningShop } from '../server/test/support/places.ts';
import { ok, testShop } from '../server/test/support/shop.ts';
import { workshop } from '../server/test/support/trade.ts';
import { TRADING } from '../server/test/support/trading.ts';
import { LOOPBACK } from '../server/test/support/webhooks.ts';
import { COUNTER_STOCK, counter, expectCounterAsAcknowledged } from './counter.ts';
import { uploaders } from './files.ts';
import { listener } from './listener.ts';
import { COUPONS, traders } from './traders.ts';
import { addSpecialParts, expectWarehouseAsAcknowledged, warehouse } from './warehouse.ts';
import { account, CREDIT_LIMIT, expectAccountAsAcknowledged } from './workshop.ts';

const KILLS = 50;
const BUYERS = 8;
/** How many order at once on one workshop's account, beside the buyers. */
const MECHANICS = 2;
/** Those of the buyers whose orders go through the warehouse. */
const SPECIAL_BUYERS = 3;
const MOST_ORDERS_EACH = 5000;
/** The scarce parts sell out early, so that buyers keep racing for what cancellations give back. */
const STOCK = [20, 40, ...Array(10).fill(100_000)];

const SCARCE_USES = 15;

const sum = (rows, column) => rows.reduce((total, row) => total + row[column], 0);

async function soak(env, count) {
  const stripe = await startFakeStripe();
  onTestFinished(() => stripe.stop());
  const t = await testShop({ ...env, ...stripe.env, ...LOOPBACK });
  const expectAllHeard = await listener(t);
  const partIds = [];
  for (const [index, maxqty] of STOCK.entries())
    partIds.push(await t.addPart({ maxqty, taxClass: index % 3 ? '' : 'Reduced' }));
  const taxRates = [
    { country: 'NL', rate: 21 },
    { country: 'NL', rate: 9, taxClass: 'Reduced' },
  ];
  const { seller, deliveryMethods } = TRADING;
  await ok(
    t.admin.put('/settings', {
      guestCheckout: true,
      withdrawalForm: true,
      seller,
      deliveryMethods,
      taxRates,
    }),
  );
  await ok(t.admin.post('/coupons', { code: COUPONS[0], percent: 10 }));
  await ok(t.admin.post('/coupons', { code: COUPONS[1], amount: 3.33, uses: SCARCE_USES }));
  const specialIds = await addSpecialParts(t);
  const buyers = await Promise.all(Array.from({ length: BUYERS }, () => t.user()));
  const customer = await workshop(t, { creditLimit: CREDIT_LIMIT });
  const accountParts = [
    await t.addPart({ maxqty: 100_000 }),
    await t.addPart({ maxqty: 100_000, price: 7.77 }),
  ];
  const counterPart = await t.addPart({ maxqty: COUNTER_STOCK });
  const ownFolder = async () => (env.S3_BUCKET ? { DATA_DIR: (await emptyPlace()).DATA_DIR } : {});
  const settings = await Promise.all(
    Array.from({ length: count }, async () => ({ ...t.settings, ...(await ownFolder()) })),
  );
  const instances = await Promise.all(settings.map(runningShop));
  const files = env.S3_BUCKET && uploaders(instances, t.admin.token);
  const plain = traders({ instances, stripe, admin: t.admin.token, partIds });
  const special = warehouse(plain, t.admin.token, specialIds);
  const onAccount = account(plain, t.admin.token, accountParts, customer);
  const atCounter = counter(plain, t.admin.token, counterPart);
  const { acknowledged, call } = plain;

  let open = true;
  const killing = (async () => {
    for (let kill = 0; kill < KILLS && open; kill++) {
      await setTimeout(randomInt(200, 1200));
      await instances[kill % count].stop('SIGKILL');
      instances[kill % count] = await runningShop(settings[kill % count]);
    }
  })();
  const people = [
    ...buyers.map((buyer, index) => [index < SPECIAL_BUYERS ? special : plain, buyer]),
    ...Array(MECHANICS).fill([onAccount, customer]),
    [atCounter, t.admin],
  ];
  const buying = people.map(async ([{ trade }, { token }]) => {
    for (let order = 0; open && order < MOST_ORDERS_EACH; order++) await trade(token);
  });
  const close = (work) => work.finally(() => (open = false));
  await Promise.all([close(killing), close(Promise.all(buying)), files?.upload(() => open)]);
  const uploaded = await files?.finish();
  // What the periodic check would do within minutes.
  for (const id of acknowledged.orders.keys())
    await call('POST', `/order/${id}/payments/check`, t.admin.token);
  const heard = await expectAllHeard();
  for (const instance of instances) await instance.stop();
  const ofTrades = {
    ...(await expectWarehouseAsAcknowledged(t.db, special.done, specialIds)),
    ...(await expectAccountAsAcknowledged(t.db, onAccount.done)),
    ...(await expectCounterAsAcknowledged(t.db, atCounter.done, counterPart)),
  };
  return {
    t,
    stripe,
    acknowledged,
    done: special.done,
    ofAccount: onAccount.done,
    ofTrades,
    uploaded,
    heard,
  };
}

test.each([
  ['SQLite', { DATABASE_URL: '' }, 1],
  ['two instances on PostgreSQL', {}, 2],
  ['two instances that share only PostgreSQL and a bucket', emptyBucket(), 2],
])(`nothing is lost through ${KILLS} kills of %s`, async (name, env, count) => {
  const { t, stripe, acknowledged, done, ofAccount, ofTrades, uploaded, heard } = await soak(env, count);
  expect(Boolean(t.settings.DATABASE_URL), 'whether it ran on PostgreSQL').toBe(count > 1);
  const all = (table) => t.db.selectFrom(table).selectAll().orderBy('id').execute();
  const [orders, lines, parts, payments, refunds, invoices] = await Promise.all(
    ['orders', 'order_lines', 'parts', 'payments', 'refunds', 'invoices'].map(all),
  );

  expect(new Map(orders.map(({ id, phone }) => [String(id), phone]))).toEqual(acknowledged.orders);
  const orderWith = new Map(orders.map((order) => [String(order.id), order]));
  for (const id of acknowledged.paid) expect(orderWith.get(id).payment_status).not.toBe('unpaid');
  for (const id of acknowledged.cancelled) expect(orderWith.get(id).fulfilment_status).toBe('cancelled');
  const ofPlainOrders = refunds.filter(
    ({ order_id }) => !done.orders.has(order_id) && !ofAccount.orders.has(order_id),
  );
  expect(ofPlainOrders.map(({ reason }) => reason).sort()).toEqual(acknowledged.refunds.sort());

  await expectBooksToBalance(t.db);
  for (const [index, part] of parts.slice(0, STOCK.length).entries()) {
    const own = lines.filter((line) => line.part_id === part.id);
    const sold = sum(own, 'quantity') - sum(own, 'restocked');
    expect(sold).toBeLessThan(STOCK[index]);
    expect(part.on_hand - part.reserved).toBe(STOCK[index] - sold);
  }

  const standing = orders.filter((order) => order.fulfilment_status !== 'cancelled');
  expect(standing.filter((order) => order.coupon_code === COUPONS[1]).length).toBeLessThanOrEqual(
    SCARCE_USES,
  );

  const byCard = (rows) => rows.filter(({ method }) => method === 'card');
  const pairs = (rows, id) => rows.map((row) => `${row[id]} ${row.amount}`).sort();
  expect(pairs(byCard(payments), 'reference')).toEqual(
    pairs(
      stripe.intents.filter(({ status }) => status === 'succeeded'),
      'id',
    ),
  );
  expect(pairs(byCard(refunds), 'provider_id')).toEqual(pairs(stripe.refunds, 'id'));
  const issued = invoices.filter(({ kind }) => kind === 'invoice');
  expect(issued.map(({ number }) => Number(number.slice(4))).sort((a, b) => a - b)).toEqual(
    issued.map((_, index) => index + 1),
  );
  expect(issued.filter(({ further }) => !further)).toHaveLength(
    new Set(
      [...payments, ...invoices.filter(({ order_id }) => ofAccount.orders.has(order_id))].map(
        ({ order_id }) => order_id,
      ),
    ).size,
  );

  const imported = parts.map(({ sku }) => sku).filter((sku) => sku?.startsWith('UPLOADED-'));
  expect(imported).toEqual(uploaded?.skus ?? []);

  const counts = {
    ...(uploaded && { pictures: uploaded.pictures, imports: imported.length }),
    orders: orders.length,
    ofGuests: orders.filter((order) => order.guest_token).length,
    withScarceCoupon: orders.filter((order) => order.coupon_code === COUPONS[1]).length,
    cardPayments: byCard(payments).length,
    cardRefunds: byCard(refunds).length,
    cancellations: acknowledged.cancelled.size,
    heard,
    lostAnswers: acknowledged.lostAnswers,
    ...ofTrades,
  };
  console.log(name, counts);
  expect(Math.min(...Object.values(counts)), 'every kind of work took place').toBeGreaterThan(10);
});
