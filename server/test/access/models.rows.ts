import { ok } from '../support/shop.ts';
import { EVERYONE, MANAGER_OR_ADMIN } from './statuses.ts';

const into = { make: 'Honda', model: 'CBR600RR' };
const body = { from: { make: 'Honda', model: 'PC40' }, into };

async function merge(t) {
  await ok(t.admin.post('/models/merges', body));
  return { id: (await ok(t.admin.get('/models', { filter: { q: 'PC40' } })))[0].merged[0]._id };
}

export default [
  ['GET /models', MANAGER_OR_ADMIN],
  ['PUT /models/names', MANAGER_OR_ADMIN, () => ({ body: { ...into, names: [] } })],
  ['POST /models/merges/preview', MANAGER_OR_ADMIN, () => ({ body })],
  ['POST /models/merges', MANAGER_OR_ADMIN, () => ({ body })],
  ['DELETE /models/merges/{id}', MANAGER_OR_ADMIN, merge],
  ['GET /reports/garages', MANAGER_OR_ADMIN],
  ['POST /bikes/current', EVERYONE, () => ({ body: { bikes: [into] } })],
];
