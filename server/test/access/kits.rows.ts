import { ok } from '../support/shop.ts';
import { EVERYONE, MANAGER_OR_ADMIN } from './statuses.ts';

const bike = { make: 'Honda', model: 'CB500F' };
const draft = async (t) => ({ name: 'Service', fitment: [bike], lines: [{ partId: await t.addPart() }] });

async function kit(t) {
  const body = await draft(t);
  return { id: (await ok(t.admin.post('/kits', body))).insertedId, query: `?line=${body.lines[0].partId}` };
}

export default [
  ['GET /kits/offers', EVERYONE, () => ({ query: `?bike=${JSON.stringify(bike)}` })],
  ['GET /kits/{id}/swaps', EVERYONE, kit],
  ['GET /kits', MANAGER_OR_ADMIN],
  ['GET /kits/{id}', MANAGER_OR_ADMIN, kit],
  ['POST /kits', MANAGER_OR_ADMIN, async (t) => ({ body: await draft(t) })],
  ['POST /kits/check', MANAGER_OR_ADMIN, () => ({ body: { fitment: [bike], partIds: [] } })],
  ['PUT /kits/{id}', MANAGER_OR_ADMIN, async (t) => ({ ...(await kit(t)), body: { hidden: true } })],
  ['DELETE /kits/{id}', MANAGER_OR_ADMIN, kit],
];
