import { randomUUID } from 'node:crypto';
import { ok } from '../support/shop.ts';
import { MANAGER_OR_ADMIN, TEAM, thenRefused } from './statuses.ts';

const fields = () => ({ from: `/${randomUUID()}`, to: '/parts' });
const redirect = async (t) => ({
  id: (await ok(t.admin.post('/redirects', fields()))).insertedId,
  body: fields(),
});
const noFile = () => ({ body: new FormData() });

async function missingPage(t) {
  await t.app.inject(`/${randomUUID()}`);
  return { id: (await ok(t.admin.get('/missing-pages')))[0]._id };
}

export default [
  ['GET /picture-copies', MANAGER_OR_ADMIN],
  ['POST /picture-copies', MANAGER_OR_ADMIN],
  ['DELETE /picture-copies', MANAGER_OR_ADMIN],
  ['GET /picture-copies/failures', MANAGER_OR_ADMIN],
  ['POST /picture-copies/failures/retry', MANAGER_OR_ADMIN],
  ['POST /picture-copies/failures/{id}/retry', MANAGER_OR_ADMIN, () => ({ id: 1 })],
  ['GET /redirects', MANAGER_OR_ADMIN],
  ['POST /redirects', MANAGER_OR_ADMIN, () => ({ body: fields() })],
  ['PUT /redirects/{id}', MANAGER_OR_ADMIN, redirect],
  ['DELETE /redirects/{id}', MANAGER_OR_ADMIN, redirect],
  ['GET /missing-pages', MANAGER_OR_ADMIN],
  ['DELETE /missing-pages/{id}', MANAGER_OR_ADMIN, missingPage],
  ['POST /redirect-imports', thenRefused(MANAGER_OR_ADMIN, 400), noFile],
  ['POST /customer-imports', thenRefused(MANAGER_OR_ADMIN, 400), noFile],
  ['GET /user/contact/{email}', TEAM, (t) => ({ email: t.customer.email })],
];
