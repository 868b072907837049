import { expect, test } from 'vitest';
import { storePartRedirects } from '../../src/site/redirects/store-redirects.ts';
import { testShop } from '../support/shop.ts';

test('a handle leads to its part', async () => {
  const t = await testShop();
  const partId = Number(await t.addPart());
  await storePartRedirects(t.db, [{ from: '/products/cable', partId }]);
  await storePartRedirects(t.db, [{ from: '/products/cable', partId }]);
  const { statusCode, headers } = await t.app.inject(
    '/collections/all/products/Cable/?variant=1&utm_source=a',
  );
  expect([statusCode, headers.location]).toEqual([301, '/parts/clutch-cable?utm_source=a']);
  expect((await t.app.inject('/products/other')).statusCode).toBe(404);
});
