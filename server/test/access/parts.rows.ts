import { PART } from '../support/shop.ts';
import { fileForm, photo } from '../support/uploads.ts';
import { ADMIN_ONLY, EVERYONE } from './statuses.ts';

const part = async (t) => ({ id: await t.addPart() });

export default [
  ['GET /parts', EVERYONE],
  ['GET /parts', ADMIN_ONLY, () => ({ query: '?filter={"visibility":"all"}' })],
  ['GET /parts/{id}', EVERYONE, part],
  ['GET /parts/{id}', [404, 404, 404, 200], async (t) => ({ id: await t.addPart({ hidden: true }) })],
  ['POST /addpart', ADMIN_ONLY, () => ({ body: PART })],
  ['PUT /parts/{id}', ADMIN_ONLY, async (t) => ({ ...(await part(t)), body: { price: 1 } })],
  ['DELETE /parts/{id}', ADMIN_ONLY, part],
  ['POST /images', ADMIN_ONLY, async () => ({ body: fileForm(await photo().jpeg().toBuffer()) })],
];
