import { randomUUID } from 'node:crypto';
import { ok } from '../support/shop.ts';
import { MANAGER_OR_ADMIN, SIGNED_IN, thenRefused } from './statuses.ts';

const fresh = () => ({ body: { name: randomUUID(), percent: 10 } });
const group = async (t) => ({ id: (await ok(t.admin.post('/price-groups', fresh().body))).insertedId });

export default [
  ['GET /price-groups', MANAGER_OR_ADMIN],
  ['POST /price-groups', MANAGER_OR_ADMIN, fresh],
  [
    'POST /price-groups/trial',
    MANAGER_OR_ADMIN,
    async (t) => ({ body: { percent: 10, partId: await t.addPart() } }),
  ],
  ['GET /price-groups/{id}', MANAGER_OR_ADMIN, group],
  ['PUT /price-groups/{id}', MANAGER_OR_ADMIN, async (t) => ({ ...(await group(t)), body: { percent: 5 } })],
  ['DELETE /price-groups/{id}', MANAGER_OR_ADMIN, group],
  ['PUT /me/prices', thenRefused(SIGNED_IN, 409), () => ({ body: { showsNet: true } })],
];
