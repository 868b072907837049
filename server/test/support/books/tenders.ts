import { expect } from 'vitest';

/** Only money that moved by hand has a tender, and the cash that was handed over covers its payment. */
export async function expectTendersToFit(all) {
  const [payments, refunds] = await Promise.all(['payments', 'refunds'].map(all));
  const misplaced = [...payments, ...refunds].filter(({ method, tender }) => tender && method !== 'offline');
  expect(misplaced, 'tenders of money that did not move by hand').toEqual([]);
  const short = payments.filter(
    ({ tender, tendered, amount }) => tendered !== null && (tender !== 'cash' || tendered < amount),
  );
  expect(short, 'cash that does not cover its payment').toEqual([]);
}
