import { inThisProcess, startShop } from '../../e2e/support/shop.ts';

/** The components talk to the real server, so it must have been built. */
export default async function setup(project) {
  const shop = await startShop({ RATE_LIMIT: 'off', SAMPLE_DATA: 'false' }, inThisProcess);
  project.provide('shopUrl', shop.url);
  project.provide('owner', await shop.owner());
  return shop.stop;
}
