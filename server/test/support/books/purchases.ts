import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { expect } from 'vitest';

const units = (rows) => sum(rows, (row) => row.quantity);

/** Purchase orders equal their receipts, and receipts the stock's history. */
export async function expectPurchasesToBalance(all) {
  const [purchases, lines, receipts, arrivals, shares, movements, parts] = await Promise.all(
    [
      'purchase_orders',
      'purchase_lines',
      'receipts',
      'receipt_lines',
      'receipt_shares',
      'stock_movements',
      'parts',
    ].map(all),
  );
  for (const purchase of purchases) {
    const isOwn = (row) => row.purchase_id === purchase.id;
    const own = lines.filter(isOwn);
    const receiptIds = receipts.filter(isOwn).map(({ id }) => id);
    const closed = own.some((line) => line.received) ? 'received' : 'cancelled';
    const open = purchase.sent_at ? 'sent' : 'draft';
    expect(purchase.status).toBe(
      own.some((line) => line.quantity > line.received + line.cancelled) ? open : closed,
    );
    for (const line of own) {
      const came = arrivals.filter(
        (row) => receiptIds.includes(row.receipt_id) && row.part_id === line.part_id,
      );
      expect(line.received, 'receipts of a line').toBe(units(came));
      expect(line.cancelled).toBeLessThanOrEqual(Math.max(line.quantity - line.received, 0));
      expect(Boolean(line.expected_on), 'a sent line has a date').toBe(Boolean(purchase.sent_at));
    }
  }
  for (const { receipt_id, part_id, quantity } of arrivals) {
    const given = shares.filter((row) => row.part_id === part_id && row.receipt_id === receipt_id);
    expect(units(given), 'shares of an arrival').toBeLessThanOrEqual(quantity);
  }

  // Starting to trade removes the receipts of sample parts, and leaves their history.
  const received = movements.filter(({ reason }) => reason === 'received');
  const touched = new Set([...received, ...arrivals].map((row) => row.part_id));
  for (const part of parts.filter(({ id, sample }) => touched.has(id) && !sample)) {
    const ofPart = (row) => row.part_id === part.id;
    expect(
      sum(received.filter(ofPart), (row) => row.on_hand_change),
      `receipts of ${part.name}`,
    ).toBe(units(arrivals.filter(ofPart)));
  }
}
