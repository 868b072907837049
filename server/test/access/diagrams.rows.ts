import { ok } from '../support/shop.ts';
import { EVERYONE, MANAGER_OR_ADMIN, TEAM } from './statuses.ts';

const body = { name: 'Clutch', image: '/clutch.svg' };
const diagram = async (t, more = {}) => ({
  id: (await ok(t.admin.post('/diagrams', { ...body, ...more }))).insertedId,
});

export default [
  ['GET /diagrams', EVERYONE],
  ['GET /diagrams', TEAM, () => ({ query: '?filter={"visibility":"all"}' })],
  ['GET /diagrams/{id}', EVERYONE, diagram],
  ['GET /diagrams/{id}', [404, 404, 404, 200, 200, 200], (t) => diagram(t, { hidden: true })],
  ['POST /diagrams', MANAGER_OR_ADMIN, () => ({ body })],
  ['POST /diagrams/match', MANAGER_OR_ADMIN, () => ({ body: { numbers: ['HF204'] } })],
  ['PUT /diagrams/{id}', MANAGER_OR_ADMIN, async (t) => ({ ...(await diagram(t)), body })],
  ['DELETE /diagrams/{id}', MANAGER_OR_ADMIN, diagram],
];
