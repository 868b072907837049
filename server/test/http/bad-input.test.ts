import { afterAll, expect, test } from 'vitest';
import { everyRow } from '../support/books.ts';
import { openTestShop, PART } from '../support/shop.ts';

const ORDER = { partId: '1', orderData: 1, phone: '555 0100' };
const json = { 'content-type': 'application/json' };

const t = await openTestShop();
await t.placeOrder(await t.addPart());
afterAll(() => t.close());

test.each([
  ['POST /order', '{"partId":', 400, /not valid JSON/, json],
  ['POST /order', '{"__proto__":{"a":1}}', 400, /not valid JSON/, json],
  ['POST /order', '[]', 400, /body must be a JSON object/, json],
  ['POST /order', '', 400, /body must be a JSON object/, json],
  ['POST /order', '<a/>', 415, /Content-Type/, { 'content-type': 'text/xml' }],
  ...[0, -1, 1.5, 1e99, '1.5', '', 'two', true, null, [1]].map((orderData) => [
    'POST /order',
    { ...ORDER, orderData },
    400,
    /^orderData must be a whole number from 1 to 1000000/,
  ]),
  ['POST /order', { ...ORDER, phone: undefined }, 400, /^phone is required/],
  ['POST /order', { ...ORDER, phone: '5\u00005' }, 400, /^phone must not contain control characters/],
  ['POST /order', { ...ORDER, phone: '5'.repeat(41) }, 400, /^phone must be at most 40/],
  ['POST /order', { ...ORDER, partId: { $ne: 1 } }, 400, /^partId must be text/],
  ['POST /order', { ...ORDER, partId: '99999999999999999999999' }, 404, /no such part/],
  ['POST /order', { phone: '1', lines: [] }, 400, /^lines must have 1 or more/],
  ['POST /order', ORDER, 400, /^idempotency-key must be at most 255/, { 'idempotency-key': 'k'.repeat(256) }],
  ['POST /order/1/payments', { method: 'barter' }, 400, /^method /],
  ['POST /addpart', { ...PART, name: '  ' }, 400, /^name is required/],
  ['POST /addpart', { ...PART, name: 'a\ud800' }, 400, /^name must not contain/],
  ['POST /addpart', { ...PART, description: 'a\u0000' }, 400, /^description must not contain/],
  ['POST /addpart', { ...PART, price: 19.999 }, 400, /^price must have at most 2 decimals/],
  ['POST /addpart', { ...PART, price: 0 }, 400, /^price must be above 0/],
  ['POST /addpart', { ...PART, price: -1 }, 400, /^price must be an amount/],
  ['POST /addpart', { ...PART, img: 'javascript:alert(1)' }, 400, /^img must be/],
  ['POST /review', { rating: 1, comment: 'x'.repeat(300_000) }, 413, /larger than 256 kB/],
  ['POST /addpart', { ...PART, description: 'x'.repeat(2_100_000) }, 413, /larger than 2048 kB/],
  ['PUT /parts/1', { maxqty: 5, price: 0.001 }, 400, /^price/],
  ['PUT /parts/77', { price: 1 }, 404, /no such part/],
  ['POST /review', '{"rating":1e999,"comment":"x"}', 400, /^rating must be a number/, json],
  ['POST /auth/signup', { name: 'A', email: 'a@b', password: '123456' }, 400, /^email must be a valid/],
  ['POST /auth/signup', { name: 'A\r\nBcc: x', email: 'a@b.co', password: '123456' }, 400, /^name must not/],
  ['POST /auth/signup', { name: 'A', email: 'a@b.co', password: '12345' }, 400, /^password must be 6/],
  ['PUT /settings', { currency: 'KWD' }, 400, /^currency must be one of/],
  [
    'PUT /settings',
    { socialLinks: { facebook: 'javascript:1', instagram: '', youtube: '' } },
    400,
    /^socialLinks.facebook/,
  ],
  ['PUT /user/admin/nobody@example.com', undefined, 404, /no such user/],
  ['GET /parts/a%00b', undefined, 400, /^id must not contain/],
  ['GET /parts/%E0%A4', undefined, 400, /not correctly encoded/],
  ['GET /order/1e3', undefined, 404, /no such order/],
  ['DELETE /review/abc', undefined, 404, /no such review/],
  ['GET /order?email=a%00@b.co', undefined, 400, /^email must not contain/],
  ['GET /parts?sort=["password_hash","ASC"]', undefined, 400, /^sort.0 must be one of: _id, id, name/],
  ['GET /parts?sort=["name","UP"]', undefined, 400, /^sort.1 must be one of: ASC, DESC/],
  ['GET /parts?sort=name', undefined, 400, /^sort must be JSON/],
  ['GET /parts?range=[0,1000]', undefined, 400, /at most 1000 rows/],
  ['GET /parts?range=[5,1]', undefined, 400, /must not end before/],
  ['GET /parts?range=[-1,1]', undefined, 400, /^range.0 must be a whole number/],
  ['GET /parts?filter={"colour":"red"}', undefined, 400, /unknown field: colour/],
  ['GET /user?filter={"q":"%5Cu0000"}', undefined, 400, /^filter.q must not contain/],
  ['GET /nothing', undefined, 404, /no such call/],
])('%s, case %#, is refused and changes nothing', async (route, body, status, message, headers = {}) => {
  const before = await everyRow(t.db);
  const answer = await t.admin.call(...route.split(' '), body, { headers });
  expect(answer.body).toEqual({ code: expect.any(String), message: expect.stringMatching(message) });
  expect(answer.status).toBe(status);
  expect(await everyRow(t.db)).toEqual(before);
});
