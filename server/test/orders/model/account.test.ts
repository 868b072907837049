import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectBooksToBalance } from '../../support/books.ts';
import { ok, openTestShop } from '../../support/shop.ts';
import { workshop } from '../../support/trade.ts';
import { TRADING } from '../../support/trading.ts';
import { ACCOUNT_MOVES, balanceOf, roomOf } from './account-moves.ts';
import { cents, sentAndKept, unsent } from './edit-moves.ts';
import { sum } from './world.ts';

// One workshop that orders on account. MODEL_SEED and MODEL_RUNS play other games, or more.
const seed = Number(process.env.MODEL_SEED ?? 1);
const numRuns = Number(process.env.MODEL_RUNS ?? 3);

const PARTS = [
  { price: 1000, shelf: 40 },
  { price: 4999, shelf: 3 },
  { price: 7, shelf: 40 },
  { price: 1999, shelf: 40, taxClass: 'reduced' },
];
const NAMES = [...Object.keys(ACCOUNT_MOVES), 'order', 'order', 'send', 'send', 'send', 'pay', 'setQuantity'];

const die = fc.noBias(fc.nat(999));
const step = fc.tuple(fc.noBias(fc.constantFrom(...NAMES)), fc.tuple(die, die, die));
const games = fc.noBias(
  fc.tuple(fc.boolean(), fc.boolean(), fc.array(step, { minLength: 60, maxLength: 60 })),
);

async function openWorld(pricesIncludeTax, isAbroad) {
  const t = await openTestShop();
  const taxRates = [...TRADING.taxRates, { country: 'NL', taxClass: 'reduced', rate: 9 }];
  await ok(t.admin.put('/settings', { ...TRADING, taxRates, pricesIncludeTax, quantityLimits: 'inclusive' }));
  await ok(t.admin.post('/coupons', { code: 'SEVEN', percent: 7 }));
  const parts = [];
  for (const [index, { price, shelf, taxClass }] of PARTS.entries()) {
    const id = await t.addPart({
      name: `Part ${index}`,
      price: price / 100,
      maxqty: shelf,
      backorder: true,
      taxClass,
    });
    parts.push({ id, shelf, unsent: 0, out: 0 });
  }
  const { insertedId: priceGroupId } = await ok(
    t.admin.post('/price-groups', { name: 'Workshops', percent: 12.5 }),
  );
  const vat = isAbroad && { vatNumber: 'DE123456789', vatChecked: true };
  const buyer = await workshop(t, { priceGroupId, creditLimit: 400, ...vat });
  return { ...t, parts, buyer, ids: [], payments: [], paid: 0, limit: 40_000, stopped: false };
}

async function expectShopToMatch(world) {
  await expectBooksToBalance(world.db);
  const orders = await Promise.all(world.ids.map(world.order));
  const lines = orders
    .filter((order) => order.fulfilmentStatus !== 'cancelled')
    .flatMap((order) => order.lines);
  const shelves = await ok(world.admin.get('/parts', { sort: ['name', 'ASC'], range: [0, 9] }));
  for (const [index, part] of world.parts.entries()) {
    const own = lines.filter(({ partId }) => partId === part.id);
    expect([sum(own, unsent), sum(own, sentAndKept)]).toEqual([part.unsent, part.out]);
    expect(shelves[index]).toMatchObject({ onHand: part.shelf, reserved: Math.min(part.unsent, part.shelf) });
  }
  const statement = await ok(world.buyer.get(`/user/statement/${world.buyer.email}`));
  const balance = balanceOf(world, orders);
  expect(cents(statement.balance), 'the balance').toBe(balance);
  if (!world.stopped)
    expect(cents(statement.available), 'the credit that is left').toBe(roomOf(world, orders));
  for (const open of [statement.open.map((each) => each.open), orders.map((each) => each.amountDue)])
    expect(sum(open, cents), 'what is open').toBe(Math.max(balance, 0));
  return orders;
}

async function play(world, steps, made) {
  let orders = [];
  for (const [name, dice] of steps) {
    if (await ACCOUNT_MOVES[name](world, orders, dice)) made.add(name);
    orders = await expectShopToMatch(world);
  }
  for (const name of ['cancel', 'refundAll'])
    for (const { _id } of orders) await ACCOUNT_MOVES[name](world, [await world.order(_id)], [0, 0, 0]);
  orders = await expectShopToMatch(world);
  expect(
    balanceOf(world, orders) + world.paid,
    'what is left on paper once all is cancelled or credited',
  ).toBe(0);
}

test('whatever a workshop does on account, its balance is its invoices less credit notes and payments', {
  timeout: numRuns * 30_000,
}, async () => {
  const made = new Set();
  await fc.assert(
    fc.asyncProperty(games, async ([pricesIncludeTax, isAbroad, steps]) => {
      const world = await openWorld(pricesIncludeTax, isAbroad);
      await play(world, steps, made).finally(() => world.close());
    }),
    { seed, numRuns, includeErrorInReport: true, endOnFailure: true },
  );
  expect([...made].sort()).toEqual(Object.keys(ACCOUNT_MOVES).sort());
});
