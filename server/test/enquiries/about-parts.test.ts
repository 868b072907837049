import { afterAll, beforeAll, expect, test } from 'vitest';
import { holderOf, one, order, quoteOf } from '../quotes/support.ts';
import { lettersTo } from '../support/letters.ts';
import { ok, openTestShop } from '../support/shop.ts';

let t;
let partId;
beforeAll(async () => {
  t = await openTestShop({ RATE_LIMIT: 'on' });
  partId = await t.addPart({ name: 'Brake Pads', sku: 'FA390', maxqty: 7 });
});
afterAll(() => t.close());

let callers = 0;
/** Each comes from a network of its own. */
const send = (fields, caller = t.visitor) =>
  caller.post(
    '/enquiries',
    { name: 'Test Rider', email: `rider${++callers}@example.com`, partId, ...fields },
    { remoteAddress: `127.0.1.${callers}` },
  );
const enquiry = (id) => ok(t.admin.get(`/enquiries/${id}`));
const ask = async (fields) => enquiry((await ok(send(fields))).insertedId);

test('the team reads the part, the bike and the VIN, also after the part is deleted', async () => {
  const lever = await t.addPart({ name: 'Lever', sku: 'L-1', maxqty: 4 });
  const asked = await ask({ partId: lever, bike: 'Sample 600', vin: ' jh2pc40 0\u200b09m 200001' });
  expect(asked).toMatchObject({
    part: { _id: lever, maxqty: 4 },
    bike: 'Sample 600',
    vin: 'JH2PC40009M200001',
  });
  expect((await lettersTo(t.db, t.admin.email)).at(-1).text).toMatch(
    /Lever \(L-1\).*VIN: JH2PC40009M200001/s,
  );

  await ok(t.admin.put(`/parts/${lever}`, { hidden: true }));
  expect((await send({ partId: lever })).status).toBe(404);
  await ok(t.admin.delete(`/parts/${lever}`));
  expect(await enquiry(asked._id)).toMatchObject({ part: null, lines: ['Lever (L-1)'] });
});

test('any frame number is taken, and another one makes another enquiry', async () => {
  const email = 'frames@example.com';
  for (const vin of ['CB750-1000123', '4L0/012345', 'T120*H29733*', '5021'])
    expect(await ask({ email, vin })).toMatchObject({ vin });
  expect((await send({ vin: '1'.repeat(41) })).body.message).toMatch(/vin must be at most 40/);
});

test("a diagram's row names its diagram, unless that is hidden", async () => {
  const { insertedId: id } = await ok(
    t.admin.post('/diagrams', { name: 'Clutch', image: '/a.svg', items: [] }),
  );
  const row = { partId: undefined, lines: ['90401-KZ3 Washer'], diagram: { id, ref: '6:1' } };
  expect(await ask(row)).toMatchObject({
    part: null,
    diagram: { slug: `clutch-${id}`, name: 'Clutch', ref: '6:1' },
  });
  await ok(t.admin.put(`/diagrams/${id}`, { hidden: true }));
  expect(await ask(row)).toMatchObject({ lines: row.lines, diagram: null });
});

test('a mailed quote answers the enquiry, once, and with none of its words', async () => {
  const { _id: enquiryId, email } = await ask({ bike: 'Buy pills', vin: 'PILLS', message: 'Buy pills' });
  expect(await lettersTo(t.db, email)).toEqual([]);
  const request = { custName: 'Test Rider', lines: one(partId), email, enquiryId, mail: true };
  const answers = await Promise.all([1, 2].map(() => t.admin.post('/quotes', request)));
  expect(answers.map(({ body }) => body.code).sort()).toEqual(['already_quoted', undefined]);
  expect(await lettersTo(t.db, email)).toMatchObject([{ text: expect.not.stringMatching(/pills/i) }]);

  const { status, quote } = await enquiry(enquiryId);
  expect(status).toBe('answered');
  const renewed = (await ok(t.admin.post(`/quotes/${quote._id}/renew`))).insertedId;
  expect((await enquiry(enquiryId)).quote._id).toBe(renewed);
  expect(await ok(t.admin.get(`/quotes/${renewed}`))).toMatchObject({ enquiryId });
});

test.each([
  ['mailed', (quote) => t.admin.post(`/quotes/${quote._id}/mail`)],
  ['ordered', (quote) => order(holderOf(t, quote), quote, {})],
])('an enquiry stays open until its quote is %s', async (_, reach) => {
  const { _id: enquiryId, email } = await ask();
  const quote = await quoteOf(t, one(partId), { email, enquiryId });
  expect(await enquiry(enquiryId)).toMatchObject({ status: 'open', quote: { number: quote.number } });
  await ok(reach(quote));
  expect((await enquiry(enquiryId)).status).toBe('answered');
});

test('an address can be given ten times an hour, which does not shut out the account that has proven it', async () => {
  const user = await t.user();
  await t.db.updateTable('users').set({ email_status: 'verified' }).where('id', '=', user.id).execute();
  for (let count = 0; count < 10; count++) await ok(send({ email: user.email }));
  expect((await send({ email: user.email.toUpperCase() })).status).toBe(429);
  await ok(send({}, user));
});
