import { startShop } from '../support/shop.ts';
import { test } from '../support/test.ts';

/**
 * Gives all the stories of a file one shop, because starting a shop takes longer than a short story does. Each story
 * must still pass alone and in any order, so it makes its own customer and changes nothing that another reads.
 * `env` may be a function, for values that an earlier `beforeAll` provides.
 */
export function shareShop(env, prepare = () => {}) {
  let shop;
  test.describe.configure({ mode: 'default' });
  test.beforeAll(async () => {
    shop = await startShop({ RATE_LIMIT: 'off', ...(typeof env === 'function' ? env() : env) });
    await prepare(shop);
  });
  test.afterAll(() => shop.stop());
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  test.use({ shop: ({}, use) => use(shop) });
}
