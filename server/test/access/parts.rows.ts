import { PART } from '../support/shop.ts';
import { fileForm, photo } from '../support/uploads.ts';
import { EVERYONE, MANAGER_OR_ADMIN, TEAM } from './statuses.ts';

const part = async (t) => ({ id: await t.addPart() });

export default [
  ['GET /parts', EVERYONE],
  ['GET /parts', TEAM, () => ({ query: '?filter={"visibility":"all"}' })],
  ['GET /parts/{id}', EVERYONE, part],
  [
    'GET /parts/{id}',
    [404, 404, 404, 200, 200, 200],
    async (t) => ({ id: await t.addPart({ hidden: true }) }),
  ],
  ['POST /addpart', MANAGER_OR_ADMIN, () => ({ body: PART })],
  ['PUT /parts/{id}', MANAGER_OR_ADMIN, async (t) => ({ ...(await part(t)), body: { price: 1 } })],
  [
    'POST /parts/bulk',
    MANAGER_OR_ADMIN,
    async (t) => ({ body: { filter: { id: [await t.addPart()] }, change: { pricePercent: 5 } } }),
  ],
  ['DELETE /parts/{id}', MANAGER_OR_ADMIN, part],
  ['POST /images', MANAGER_OR_ADMIN, async () => ({ body: fileForm(await photo().jpeg().toBuffer()) })],
];
