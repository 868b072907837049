import { equal, ok } from 'node:assert/strict';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { median } from '../../load.ts';
import { asOwner, type OldShop, readApi } from '../running-shop.ts';
import { type Call, listCalls } from './calls.ts';

// Times each tab, count, sort and search of the back office, one call at a time.

const TARGET = 100;
const [PAGE, ROUNDS] = [25, 5];

function addressOf({ path, sort, filter, place }: Call, first: number): string {
  const range = place === undefined ? undefined : [first, first + PAGE - 1];
  const given = Object.entries({ range, sort, filter }).filter(([, value]) => value);
  const query = given.map(([name, value]) => `${name}=${encodeURIComponent(JSON.stringify(value))}`);
  return `/api${path}${path.includes('?') ? '&' : '?'}${query.join('&')}`;
}

function totalOf(response: Response): number {
  return Number(response.headers.get('content-range')?.split('/')[1]);
}

/** A page is full, and one of orders is in order and as long as its tab says. */
async function check(shop: OldShop, call: Call, rows: Order[], first: number, total: number): Promise<void> {
  const { path, sort, filter = {}, finds } = call;
  const what = JSON.stringify(call);
  equal(rows.length, Math.min(PAGE, total - first), what);
  if (finds && total <= PAGE)
    ok(
      rows.some(({ _id }) => _id === finds),
      what,
    );
  if (path !== '/order' || !sort) return;
  const { stage = 'all', ...others } = filter;
  const query = new URLSearchParams(others as Record<string, string>);
  equal(total, (await readApi<Record<string, number>>(shop, `/order/counts?${query}`))[String(stage)], what);
  // Names are sorted without case or accents.
  if (sort[0] === 'custName') return;
  const values = rows.map((row) => row[sort[0] as keyof Order] as string | number);
  if (sort[1] === 'DESC') values.reverse();
  ok(
    values.every((value, index) => (values[index - 1] ?? value) <= value),
    what,
  );
}

async function timeOf(shop: OldShop, call: Call): Promise<number> {
  const opening = await asOwner(shop, 'GET', addressOf(call, 0));
  const total = totalOf(opening);
  await opening.arrayBuffer();
  const first = call.place && total ? Math.floor((call.place * (total - 1)) / PAGE) * PAGE : 0;
  const times: number[] = [];
  let answer: unknown;
  while (times.length < ROUNDS) {
    const start = performance.now();
    answer = await (await asOwner(shop, 'GET', addressOf(call, first))).json();
    times.push(performance.now() - start);
  }
  if (call.place !== undefined) await check(shop, call, answer as Order[], first, total);
  return Math.round(median(times));
}

async function anOldOrder(shop: OldShop): Promise<[Order, string]> {
  const shipped = { row: '', path: '/order', filter: { stage: 'shipped' }, place: 0 };
  const total = totalOf(await asOwner(shop, 'GET', addressOf(shipped, 0)));
  const orders = await readApi<Order[]>(shop, addressOf(shipped, Math.floor(total / 2)).replace('/api', ''));
  const { _id } = orders.find(({ userId, onAccount }) => userId && !onAccount) as Order;
  const order = await readApi<Order & { invoices: [{ number: string }] }>(shop, `/order/${_id}`);
  return [order, order.invoices[0].number];
}

export async function measureLists(shop: OldShop): Promise<void> {
  const rows = new Map<string, { call: Call; time: number }[]>();
  for (const call of listCalls(...(await anOldOrder(shop))))
    rows.set(call.row, [...(rows.get(call.row) ?? []), { call, time: await timeOf(shop, call) }]);
  for (const [row, timed] of rows) {
    const times = timed.map(({ time }) => time);
    console.log(
      `${row}: ${times.length} calls, median ${median(times)} ms, slowest ${Math.max(...times)} ms, target ${TARGET} ms`,
    );
    for (const { call, time } of timed.filter(({ time }) => time > TARGET)) {
      console.log(
        `  Missed, at ${time} ms: ${decodeURIComponent(addressOf(call, 0))}, place ${call.place ?? 0}`,
      );
      process.exitCode = 1;
    }
  }
}
