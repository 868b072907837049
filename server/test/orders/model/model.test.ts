import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { expectBooksToBalance } from '../../support/books.ts';
import { startFakeStripe } from '../../support/fake-stripe.ts';
import { advanceClock, ok } from '../../support/shop.ts';
import { MOVES } from './moves.ts';
import { REFUND_MOVES } from './refund-moves.ts';
import { heldOf, isDue, major, openWorld, sum } from './world.ts';

// MODEL_SEED and MODEL_RUNS play other games, or more. A failure prints the shortest game that shows it.
const seed = Number(process.env.MODEL_SEED ?? 1);
const numRuns = Number(process.env.MODEL_RUNS ?? 24);

const ALL = { ...MOVES, ...REFUND_MOVES };
const WITHOUT_ORDER = ['place', 'expire', 'changeCurrency', 'toggleSale', 'count'];
const OFTEN = ['place', 'place', 'payByCard', 'refundLine', 'refundLine', 'refundAmount', 'refundAmount'];
const BEFORE_PAYING = [
  'place',
  'place',
  'changeCurrency',
  'changeDelivery',
  'toggleSale',
  'cancel',
  'reinstate',
  'expire',
  'hold',
  'release',
];

const die = fc.noBias(fc.nat(999));
const steps = (names, maxLength) =>
  fc.array(fc.tuple(fc.noBias(fc.constantFrom(...names)), die, fc.tuple(die, die, die, die)), {
    maxLength,
    size: 'max',
  });
// The first payment locks the currency, so a game opens with moves that leave it free.
const games = fc.noBias(
  fc.tuple(fc.boolean(), steps(BEFORE_PAYING, 16), steps([...Object.keys(ALL), ...OFTEN], 90)),
);

async function expectShopToMatch(world) {
  await expectBooksToBalance(world.db);
  expect(await ok(world.admin.get('/parts', { sort: ['name', 'ASC'], range: [0, 9] }))).toMatchObject(
    world.parts.map((part) => ({ onHand: part.shelf, reserved: heldOf(world, part) })),
  );
  const seen = await ok(world.customer.get(`/order?email=${world.customer.email}`));
  expect(seen.toReversed()).toMatchObject(
    world.orders
      .filter(({ deleted, paid }) => !deleted || paid)
      .map(({ id, state, paid, total, back, currency, lines }) => ({
        _id: id,
        fulfilmentStatus: state,
        paid,
        currency: paid || state === 'open' ? world.currency : currency,
        grandTotal: major(total, currency),
        refundedTotal: major(back, currency),
        lines: lines.map(({ quantity, left }) => ({ refunded: quantity - left })),
      })),
  );
  for (const { intent, back } of world.orders.filter((order) => order.intent)) {
    const sent = world.stripe.refunds.filter(
      (each) => each.payment_intent === intent.id && each.status !== 'failed',
    );
    expect(sum(sent, ({ amount }) => amount)).toBe(back);
  }
  return seen;
}

/** An open order can be called off and, once paid, sent. */
async function expectWaysOut(world, order) {
  if (!order.paid) return expect(canMove(order, 'cancel')).toBe(true);
  expect(canMove(order, 'ship')).toBe(true);
  expect(await ok(world.admin.post(`/order/${order._id}/refunds/quote`, {}))).toMatchObject({
    cancels: true,
  });
}

async function endOrder(world, order, index) {
  if (isDue(order)) return ALL.cancel(world, order);
  return (index % 2 === 0 && (await ALL.ship(world, order))) || ALL.refundAll(world, order, [index]);
}

async function play(world, game, made) {
  for (const [name, which, dice] of game) {
    // Mostly the newest orders, so that each has a long life.
    const order = world.orders.at(-1 - (which % Math.min(world.orders.length, 2)));
    if (!order && !WITHOUT_ORDER.includes(name)) continue;
    if (await ALL[name](world, order, dice)) made.add(name);
    for (const seen of await expectShopToMatch(world))
      if (seen.fulfilmentStatus === 'open') await expectWaysOut(world, seen);
  }
  for (const [index, order] of world.orders.entries())
    if (order.state === 'open') expect(await endOrder(world, order, index)).toBe(true);
  await expectShopToMatch(world);
  expect(sum(world.parts, (part) => heldOf(world, part))).toBe(0);
}

test('after any moves the books agree with a model, and every order can reach an end', {
  timeout: numRuns * 20_000,
}, async () => {
  const stripe = await startFakeStripe();
  onTestFinished(() => stripe.stop());
  advanceClock(0);
  const made = new Set();
  await fc.assert(
    fc.asyncProperty(games, async ([pricesIncludeTax, opening, rest]) => {
      const world = await openWorld(stripe, pricesIncludeTax);
      await play(world, [...opening, ...rest], made).finally(() => world.close());
    }),
    { seed, numRuns, includeErrorInReport: true },
  );
  expect([...made].sort()).toEqual(Object.keys(ALL).sort());
});
