import { ok } from '../support/shop.ts';
import { ADMIN_ONLY, EVERYONE } from './statuses.ts';

let pages = 0;
const fields = () => ({ title: `Page ${++pages}`, body: 'Words' });
const page = async (t) => ({ id: (await ok(t.admin.post('/pages', fields()))).insertedId });

export default [
  ['GET /pages', EVERYONE],
  ['GET /pages/{id}', EVERYONE, page],
  ['POST /pages', ADMIN_ONLY, () => ({ body: fields() })],
  ['PUT /pages/{id}', ADMIN_ONLY, async (t) => ({ ...(await page(t)), body: { body: 'Others' } })],
  ['DELETE /pages/{id}', ADMIN_ONLY, page],
  ['GET /site', EVERYONE],
  ['GET /site/status', ADMIN_ONLY],
  ['POST /site/preview', ADMIN_ONLY, () => ({ body: {} })],
  ['POST /settings/preset', ADMIN_ONLY],
  ['DELETE /settings/preset', ADMIN_ONLY],
];
