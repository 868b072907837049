import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';

async function reviewedShop() {
  const t = await testShop();
  const partId = await t.addPart();
  return {
    ...t,
    partId,
    post: async (rating, fields = {}, user = t.customer) =>
      (await ok(user.post('/review', { partId, rating, comment: 'Fine', ...fields }))).insertedId,
    rating: () => ok(t.visitor.get(`/review/rating/${partId}`)),
    list: (filter, user = t.visitor) => ok(user.get('/review', { filter })),
  };
}

const ratings = (reviews) => reviews.map(({ rating }) => rating);

test("of an account's five reviews of a part the latest counts, and only admins see the rest", async () => {
  const t = await reviewedShop();
  await t.post(4, {}, await t.user());
  for (const rating of [5, 5, 5, 5, 1]) await t.post(rating);
  expect(await t.rating()).toEqual({ count: 2, average: 2.5 });
  expect(ratings(await ok(t.visitor.get('/review')))).toEqual([1, 4]);
  const page = await t.visitor.get('/review', { range: [0, 0], filter: { partId: t.partId } });
  expect(page.headers['content-range']).toBe('reviews 0-0/2');
  const all = await t.list({ visibility: 'all' }, t.admin);
  expect(all.map(({ replaced }) => replaced)).toEqual([false, true, true, true, true, false]);
});

test('reviews of the shop and of other parts replace nothing', async () => {
  const t = await reviewedShop();
  await t.post(1);
  await t.post(2, { partId: undefined });
  await t.post(3, { partId: undefined });
  await t.post(4, { partId: await t.addPart() });
  expect(ratings(await t.list({}))).toEqual([4, 3, 2, 1]);
});

test('five reviews sent at once count as one', async () => {
  const t = await reviewedShop();
  await Promise.all([1, 2, 3, 4, 5].map((rating) => t.post(rating)));
  expect((await t.rating()).count).toBe(1);
});

test('hiding or deleting the latest review does not bring an earlier one back', async () => {
  const t = await reviewedShop();
  await t.post(5);
  const latest = await t.post(1);
  await ok(t.admin.put(`/review/${latest}`, { hidden: true }));
  expect([await t.rating(), await t.list({})]).toEqual([{ count: 0, average: null }, []]);
  await ok(t.admin.delete(`/review/${latest}`));
  expect([await t.rating(), await t.list({})]).toEqual([{ count: 0, average: null }, []]);
  await t.post(3);
  expect(await t.rating()).toEqual({ count: 1, average: 3 });
});

test('a review is shown, found and sorted by the names that its writer and its part have now', async () => {
  const t = await reviewedShop();
  await t.post(5);
  await t.post(4, { partId: undefined }, await t.user());
  await ok(t.customer.put('/me', { name: 'Ánother Name' }));
  await ok(t.admin.put(`/parts/${t.partId}`, { name: 'Throttle Wire' }));

  expect(await t.list({ q: 'another throttle fine' })).toMatchObject([
    { name: 'Ánother Name', part: { name: 'Throttle Wire' } },
  ]);
  expect(ratings(await t.list({ q: 'test customer' }))).toEqual([4]);
  expect(await t.list({ q: 'clutch' })).toEqual([]);
  expect(ratings(await ok(t.admin.get('/review', { sort: ['name', 'ASC'] })))).toEqual([5, 4]);

  await ok(t.admin.put(`/parts/${t.partId}`, { hidden: true }));
  expect(await t.list({ q: 'throttle' })).toEqual([]);
  expect(await t.list({ q: 'throttle' }, t.admin)).toMatchObject([{ part: { name: 'Throttle Wire' } }]);
});
