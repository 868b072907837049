import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { expect } from 'vitest';

/** A quote adds up to its total, and an order names a quote exactly when that quote has become it. */
export async function expectQuotesToBalance(all) {
  const quotes = await all('sales_quotes');
  if (quotes.length === 0) return;
  const lines = await all('sales_quote_lines');
  for (const { id, delivery_taxes, grand_total } of quotes) {
    const amounts = [...lines.filter(({ quote_id }) => quote_id === id), ...JSON.parse(delivery_taxes)];
    expect(
      sum(amounts, ({ net, tax }) => net + tax),
      `total of quote ${id}`,
    ).toBe(grand_total);
  }
  const placed = (await all('events')).filter(
    ({ type, data }) => type === 'order.placed' && JSON.parse(data).quote,
  );
  expect(placed.map(({ subject_id }) => subject_id).sort(), 'orders of quotes').toEqual(
    quotes.flatMap(({ order_id }) => order_id ?? []).sort(),
  );
}
