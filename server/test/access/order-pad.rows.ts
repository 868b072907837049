import { ok } from '../support/shop.ts';
import { EVERYONE, SIGNED_IN, TEAM, thenRefused } from './statuses.ts';

const HERS_ALONE = [401, 200, 404, 404, 404, 404];
const newList = async (t) => ({ name: 'Service', lines: [{ partId: await t.addPart(), quantity: 1 }] });
const list = async (t) => ({ id: (await ok(t.customer.post('/saved-lists', await newList(t)))).insertedId });
const asked = { name: 'Test Rider', email: 'rider@example.com', lines: ['XYZ-1'] };
const enquiry = async (t) => ({ id: (await ok(t.customer.post('/enquiries', asked))).insertedId });

export default [
  ['POST /basket/resolve', EVERYONE, () => ({ body: { text: 'HF204 2' } })],
  ['POST /basket/file', thenRefused(EVERYONE, 400)],
  ['GET /saved-lists', SIGNED_IN],
  ['POST /saved-lists', SIGNED_IN, async (t) => ({ body: await newList(t) })],
  ['GET /saved-lists/{id}', HERS_ALONE, list],
  ['PUT /saved-lists/{id}', HERS_ALONE, async (t) => ({ ...(await list(t)), body: { name: 'Winter' } })],
  ['DELETE /saved-lists/{id}', HERS_ALONE, list],
  ['POST /enquiries', EVERYONE, () => ({ body: asked })],
  ['GET /enquiries', TEAM],
  ['GET /enquiries/{id}', TEAM, enquiry],
  ['POST /enquiries/{id}/answer', TEAM, async (t) => ({ ...(await enquiry(t)), body: { answer: 'Yes.' } })],
  ['POST /enquiries/{id}/close', TEAM, enquiry],
];
