import { callAs, load, median } from './load.ts';
import { CALLS, checkout, order } from './workloads.ts';

const TERMS = {
  taxRates: [{ country: 'NL', rate: 21 }],
  deliveryMethods: [{ id: 'post', name: 'Post', countries: ['NL'], price: 5 }],
};

/** Three lines with delivery, tax and a coupon whose uses are limited, in turns with the specification's one-line order. */
export async function measureCheckout(
  url: string,
  parts: number,
  tokens: string[],
  seconds: number,
): Promise<void> {
  const asOwner = callAs(url, tokens[0]);
  const rate = (call: typeof order, time: number): Promise<number> =>
    load(
      url,
      Array.from({ length: CALLS }, (_, index) => call(index, parts)),
      tokens,
      time,
    );

  await asOwner('PUT', '/settings', TERMS);
  await asOwner('POST', '/coupons', { code: `BENCH${parts}`, percent: 10, uses: 1_000_000 });
  for (const call of [order, checkout]) await rate(call, 1);
  const rates = { order: [] as number[], checkout: [] as number[] };
  for (let run = 0; run < 3; run++) {
    rates.order.push(await rate(order, seconds));
    rates.checkout.push(await rate(checkout, seconds));
  }
  await asOwner('PUT', '/settings', { taxRates: [], deliveryMethods: [] });
  const [ours, theirs] = [median(rates.checkout), median(rates.order)];
  console.log(
    `  Checkout: ${Math.round(ours)} a second, ${Math.round((100 * ours) / theirs)}% of ${Math.round(theirs)} orders (target 50%)`,
  );
}
