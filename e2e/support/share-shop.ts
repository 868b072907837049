import { inThisProcess, startShop } from './shop.ts';
import { test } from './test.ts';

/**
 * Gives all the stories of a file one shop, because stocking a shop takes longer than a short story does. Each story
 * must still pass alone and in any order, so it makes its own customer and changes nothing that another reads.
 * `env` may be a function that starts something else first.
 */
export function shareShop(env, prepare = () => {}) {
  let started;

  async function start() {
    const settings = typeof env === 'function' ? await env() : env;
    const shop = await startShop({ RATE_LIMIT: 'off', ...settings }, inThisProcess);
    await prepare(shop);
    return shop;
  }

  // Keeps the file's stories in one worker. Unlike 'serial', it does not skip the rest after a failure.
  test.describe.configure({ mode: 'default' });
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    shop: async ({}, use) => {
      started ??= start();
      await use(await started);
    },
  });
  test.afterAll(async () => {
    await (await started)?.stop();
    started = undefined;
  });
}
