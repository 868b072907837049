import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { expect } from 'vitest';

const unsent = (line) => line.quantity - line.shipped - line.dropped;

function expectPartToBalance(part, movements, openLines, waits) {
  const own = (row) => row.part_id === part.id;
  const waiting = sum(waits.filter(own), (row) => row.quantity);
  expect(part.on_hand, `shelf of ${part.name}`).toBe(sum(movements.filter(own), (row) => row.on_hand_change));
  expect(part.reserved, `reservations of ${part.name}`).toBe(
    sum(movements.filter(own), (row) => row.reserved_change),
  );
  expect(part.reserved + waiting, `open orders of ${part.name}`).toBe(sum(openLines.filter(own), unsent));
  if (waiting)
    expect(part.on_hand, `${part.name} is available while orders wait`).toBeLessThanOrEqual(part.reserved);
}

function expectOrderToBalance(order, lines, shipments, sentLines, movements, waits) {
  const status = order.fulfilment_status;
  if (status === 'open') expect(sum(lines, unsent), 'what an open order has to send').toBeGreaterThan(0);
  else if (status === 'cancelled') expect(shipments).toEqual([]);
  else {
    expect(sum(lines, unsent), 'what a sent order has to send').toBe(0);
    expect(shipments.toSorted((a, b) => a.id - b.id).at(-1).kind).toBe(status);
  }
  for (const line of lines) {
    const sent = sum(sentLines, (row) => (row.line_id === line.id ? row.quantity : 0));
    expect(line.shipped, `shipments of ${line.name}`).toBe(sent);
    expect(line.refunded - line.dropped, `returns of ${line.name}`).toBeLessThanOrEqual(sent);
    expect(line.dropped).toBeLessThanOrEqual(Math.min(line.refunded, line.quantity - sent));
    const waiting = sum(waits, (row) => (row.line_id === line.id ? row.quantity : 0));
    expect(waiting, `waits of ${line.name}`).toBeLessThanOrEqual(status === 'open' ? unsent(line) : 0);

    if (line.part_id === null) {
      expect([waiting, line.restocked], `stock of ${line.name}, which is free text`).toEqual([0, 0]);
      continue;
    }
    const ofPart = (row) => row.part_id === line.part_id;
    const taken = movements.filter((row) => ofPart(row) && ['shipped', 'collected'].includes(row.reason));
    expect(
      sum(taken, (row) => -row.on_hand_change),
      `${line.name} off the shelf`,
    ).toBe(sum(lines.filter(ofPart), (row) => row.shipped));
    expect(
      sum(movements.filter(ofPart), (row) => row.reserved_change),
      `${line.name} reserved for its order`,
    ).toBe(
      status === 'open'
        ? sum(lines.filter(ofPart), unsent) - sum(waits.filter(ofPart), (row) => row.quantity)
        : 0,
    );
  }
}

/** Stock equals its history and the open orders, and nobody waits for a part that is available. */
export async function expectStockToBalance(all) {
  const [parts, movements, orders, lines, shipments, sentLines, waits] = await Promise.all(
    ['parts', 'stock_movements', 'orders', 'order_lines', 'shipments', 'shipment_lines', 'stock_waits'].map(
      all,
    ),
  );
  const open = new Set(orders.filter((order) => order.fulfilment_status === 'open').map(({ id }) => id));
  const openLines = lines.filter((line) => open.has(line.order_id));
  // An import leaves thousands of parts, too many for each to search the whole history.
  const history = new Map(parts.map(({ id }) => [id, []]));
  for (const row of movements) history.get(row.part_id)?.push(row);
  for (const part of parts) expectPartToBalance(part, history.get(part.id), openLines, waits);
  for (const order of orders) {
    const own = (rows) => rows.filter((row) => row.order_id === order.id);
    expectOrderToBalance(order, own(lines), own(shipments), sentLines, own(movements), own(waits));
  }
}
