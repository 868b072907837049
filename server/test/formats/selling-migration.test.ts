import { priceBasket } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { migrate } from '../../src/platform/database/migrate.ts';
import { filteredOrders } from '../../src/selling/order-views/filter-orders.ts';
import { historyOf } from '../../src/selling/orders/order-history.ts';
import { emptyPlace, inDatabase } from '../support/places.ts';

// The dumps have a few orders. These tests write the cases that they lack, as the format `005-identity` stored them.

const AT = '2026-01-01T00:00:00.000Z';

async function upgraded(fill, check) {
  const place = await emptyPlace();
  const engine = place.DATABASE_URL ? 'postgres' : 'sqlite';
  await inDatabase(place, async (db) => {
    await migrate(db, engine, '005-identity');
    await db.transaction().execute(async (trx) => {
      const insert = (table, values) => trx.insertInto(table).values(values).execute();
      const texts = { search_text: 'sample\n', created_at: AT };
      await insert('users', { email: 'owner@example.com', name: 'Owner', role: 'admin', ...texts });
      for (const slug of ['a', 'b']) {
        const words = { slug, name: slug, description: '', img: '', sku: '', brand: '', category: '' };
        await insert('parts', {
          ...words,
          price: 1,
          minqty: 0,
          hidden: 0,
          sample: 0,
          name_key: slug,
          created_at: AT,
        });
      }
      const order = (fields) =>
        insert('orders', {
          ...{ placed_by: 1, cust_name: 'Sample', email: '', phone: '', currency: 'USD', ...texts },
          ...{ goods_total: 0, grand_total: 0, tax_total: 0, tax_rate: 0, tax_included: 0 },
          ...{ tax_country: '', tax_region: '', payment_status: 'paid', fulfilment_status: 'open' },
          ...{ delivery_chosen: 1, delivery_method: 'post', delivery_name: 'Post', delivery_price: 0 },
          ...fields,
        });
      const line = (fields) =>
        insert('order_lines', {
          order_id: 1,
          part_id: 1,
          name: '',
          sku: '',
          img: '',
          price: 1,
          quantity: 1,
          ...fields,
        });
      await fill({ insert, order, line });
    });
    await migrate(db, engine);
    await check(db, (table, key = 'id') => db.selectFrom(table).selectAll().orderBy(key).execute());
  });
}

test('every line and delivery gets the tax that it was charged, to the cent', async () => {
  const random = fc.record({
    price: fc.oneof(fc.nat(50), fc.nat(1e10)),
    quantity: fc.integer({ min: 1, max: 99 }),
    taxRate: fc.oneof(fc.constantFrom(0, 8875, 10_000, 20_000), fc.nat(100_000)),
    deliveryPrice: fc.nat(5000),
    taxIncluded: fc.boolean(),
  });
  const halves = [
    { price: 5, quantity: 1, taxRate: 10_000, deliveryPrice: 15, taxIncluded: false },
    { price: 3, quantity: 1, taxRate: 20_000, deliveryPrice: 9, taxIncluded: true },
  ];
  const orders = [...halves, ...fc.sample(random, { seed: 10, numRuns: 200 })];
  const priced = orders.map((each) => priceBasket({ ...each, lines: [each] }));
  await upgraded(
    async ({ order, line }) => {
      for (const [index, { price, quantity, taxRate, deliveryPrice, taxIncluded }] of orders.entries()) {
        await order({ tax_rate: taxRate, tax_included: Number(taxIncluded), delivery_price: deliveryPrice });
        await line({ order_id: index + 1, price, quantity });
      }
    },
    async (_db, all) => {
      const amounts = ({ net, tax, tax_rate }) => ({ net, tax, taxRate: tax_rate });
      const lines = await all('order_lines');
      expect(lines.slice(0, 2).map(({ tax }) => tax)).toEqual([1, 1]);
      expect(lines.map((row) => ({ ...amounts(row), price: row.price, discount: row.discount }))).toEqual(
        priced.flatMap((each) => each.lines),
      );
      expect((await all('delivery_charges', 'order_id')).map(amounts)).toEqual(
        priced.flatMap((each) => each.delivery),
      );
    },
  );
});

test('a shipment holds what left the shelf, whatever was refunded before or after', async () => {
  await upgraded(
    async ({ insert, order, line }) => {
      await order({ fulfilment_status: 'collected' });
      await line({ quantity: 5, refunded: 3 });
      await line({ part_id: 2, refunded: 1 });
      for (const [reason, on_hand_change] of [
        ['written_off', -1],
        ['collected', -4],
        ['restocked', 2],
      ]) {
        await insert('stock_movements', {
          part_id: 1,
          order_id: 1,
          reason,
          on_hand_change,
          reserved_change: 0,
          note: '',
          created_at: AT,
        });
      }
      const collectedAt = '2026-01-02T00:00:00.000Z';
      await insert('order_events', {
        order_id: 1,
        type: 'collected',
        note: '',
        actor_id: 1,
        created_at: collectedAt,
      });
    },
    async (_db, all) => {
      expect(await all('shipments')).toMatchObject([
        { kind: 'collected', actor_id: 1, created_at: '2026-01-02T00:00:00.000Z' },
      ]);
      expect(await all('shipment_lines', 'line_id')).toEqual([{ shipment_id: 1, line_id: 1, quantity: 4 }]);
    },
  );
});

test('any note stays as it was, and any SKU finds its order', async () => {
  const notes = ['{"note": 1}', 'A "quote", a \\ and\na 🏍', ''];
  await upgraded(
    async ({ insert, order, line }) => {
      await order();
      await order();
      await line({ sku: 'ØL-12/Ж' });
      for (const note of notes)
        await insert('order_events', { order_id: 1, type: 'refunded', note, created_at: AT });
    },
    async (db, all) => {
      const [first] = await all('orders');
      expect(await historyOf(db, first)).toEqual(
        notes.map((note) => ({ type: 'refunded', note, by: null, at: AT })),
      );
      for (const q of ['øl-12/ж', 'OL12Ж'])
        expect(await filteredOrders(db, { q }).execute()).toMatchObject([{ id: 1 }]);
    },
  );
});
