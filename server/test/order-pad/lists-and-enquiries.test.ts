import { expect, test } from 'vitest';
import { lettersTo } from '../support/letters.ts';
import { fileShop, ok } from '../support/shop.ts';

const t = await fileShop({ RATE_LIMIT: 'on' });

const atOnce = (call) => Promise.all([1, 2, 3].map(() => ok(call())));
const idsOf = (answers) => [...new Set(answers.map(({ insertedId }) => insertedId))];

test("a list is ordered again at today's prices, follows replacements and names what is gone", async () => {
  const [filter, seal, lever, newSeal] = [
    await t.addPart({ name: 'Filter' }),
    await t.addPart({ name: 'Seal', sku: 'SEAL-A' }),
    await t.addPart({ name: 'Lever' }),
    await t.addPart({ name: 'New Seal' }),
  ];
  const lines = [filter, seal, lever].map((partId) => ({ partId, quantity: 2 }));
  const { insertedId: id } = await ok(t.customer.post('/saved-lists', { name: 'Service', lines }));
  await ok(t.admin.put(`/parts/${filter}`, { price: 25 }));
  await ok(t.admin.put(`/parts/${seal}`, { supersededBy: newSeal, hidden: true }));
  await ok(t.admin.put(`/parts/${lever}`, { name: 'Secret', hidden: true }));

  expect((await ok(t.customer.get(`/saved-lists/${id}`))).lines).toMatchObject([
    { partId: filter, quantity: 2, part: { yourPrice: 25 }, problem: null },
    { partId: newSeal, quantity: 2, replaces: 'SEAL-A', problem: null },
    { partId: null, text: 'Lever', problem: { code: 'not_found' } },
  ]);
  expect((await t.customer.post('/saved-lists', { name: 'Hidden', lines })).status).toBe(404);
  expect(await ok(t.admin.get('/saved-lists'))).toEqual([]);
});

test('a list is saved once, keeps its name to itself, and can be renamed, refilled and deleted', async () => {
  const user = await t.user();
  const line = { partId: await t.addPart(), quantity: 1 };
  const save = (name, lines = [line]) => user.post('/saved-lists', { name, lines });
  const [id, ...repeats] = idsOf(await atOnce(() => save('Winter')));
  expect(repeats).toEqual([]);
  expect((await save('winter', [line, line])).body.code).toBe('name_taken');
  const { insertedId: other } = await ok(save('Summer'));
  expect((await user.put(`/saved-lists/${id}`, { name: 'Summer' })).body.code).toBe('name_taken');

  await ok(user.put(`/saved-lists/${id}`, { name: 'Spring' }));
  await ok(user.put(`/saved-lists/${id}`, { lines: [line, line] }));
  await ok(user.delete(`/saved-lists/${other}`));
  expect(await ok(user.get('/saved-lists'))).toMatchObject([{ _id: id, name: 'Spring', count: 2 }]);
});

test("a visitor's enquiry reaches the owner once, and her address gets only the owner's words, once", async () => {
  const email = 'rider@example.com';
  const asked = { name: 'Stranger', email, lines: ['XYZ-1 2'], bike: 'Sample 600', message: 'Buy pills' };
  expect((await t.visitor.post('/enquiries', { lines: ['XYZ-1'] })).status).toBe(400);
  expect((await ok(t.admin.get('/settings'))).hasEnquiries).toBe(false);
  const [id, ...repeats] = idsOf(await atOnce(() => t.visitor.post('/enquiries', asked)));
  expect(repeats).toEqual([]);
  expect(await lettersTo(t.db, t.admin.email)).toEqual([
    {
      subject: `New enquiry E${id}`,
      text: expect.stringMatching(/Stranger.*XYZ-1 2.*Sample 600.*Buy pills/s),
    },
  ]);
  expect((await ok(t.admin.get('/settings'))).hasEnquiries).toBe(true);
  expect((await ok(t.admin.get('/reports/overview'))).enquiries).toBe(1);

  await atOnce(() => t.admin.post(`/enquiries/${id}/answer`, { answer: 'We can get it.' }));
  expect((await t.admin.post(`/enquiries/${id}/answer`, { answer: 'No.' })).body.code).toBe(
    'already_answered',
  );
  await ok(t.admin.post(`/enquiries/${id}/close`));
  expect(await lettersTo(t.db, email)).toEqual([{ subject: expect.any(String), text: 'We can get it.' }]);
  expect(await ok(t.admin.get('/enquiries', { filter: { q: 'xyz-1' } }))).toMatchObject([
    { ...asked, status: 'answered', answer: 'We can get it.', emailProven: false },
  ]);
});

test("an account's own address is used, and is quoted to once it is proven", async () => {
  const user = await t.user();
  await t.db.updateTable('users').set({ email_status: 'verified' }).where('id', '=', user.id).execute();
  const { insertedId: id } = await ok(
    user.post('/enquiries', { email: 'other@example.com', lines: ['XYZ-2'] }),
  );
  await ok(t.admin.post(`/enquiries/${id}/close`));
  expect(await ok(t.admin.get('/enquiries', { filter: { status: 'closed' } }))).toMatchObject([{ _id: id }]);
  expect(await lettersTo(t.db, user.email)).toEqual([]);
  await ok(t.admin.post(`/enquiries/${id}/answer`, { answer: 'Next week.' }));
  expect(await lettersTo(t.db, user.email)).toMatchObject([
    { text: expect.stringMatching(/Next week.*XYZ-2/s) },
  ]);
});

test('one network can send ten enquiries an hour, and the owner is mailed about ten', async () => {
  const send = (number) =>
    t.customer.post('/enquiries', { lines: [`XYZ-${number}`] }, { remoteAddress: '127.0.0.2' });
  for (let number = 0; number < 10; number++) await ok(send(number));
  expect((await send(10)).status).toBe(429);
  expect(await lettersTo(t.db, t.admin.email)).toHaveLength(10);
});
