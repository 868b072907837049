import { startPictureServer } from '../../server/test/support/picture-server.ts';
import { shareShop } from './share-shop.ts';
import { test } from './test.ts';

/** Gives a file's stories an empty shop that may copy from the picture server which this returns. */
export function shareShopBesideOldOne() {
  const oldShop = {};
  // Every hook asks for the shop, so one that came after the shop's own would start it again.
  test.afterAll(() => oldShop.close?.());
  shareShop(async () => {
    Object.assign(oldShop, await startPictureServer());
    return { SAMPLE_DATA: 'false', ...oldShop.env };
  });
  return oldShop;
}
