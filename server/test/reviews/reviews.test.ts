import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';

test("a review carries the account's name, and only admins see the address", async () => {
  const t = await testShop();
  const comment = '<b>Great</b>\n"; drop table reviews; --';
  const { insertedId } = await ok(
    t.customer.post('/review', { name: 'X', email: 'x@example.com', rating: '7.5', comment }),
  );
  expect(await ok(t.visitor.get('/review'))).toMatchObject([
    { name: t.customer.name, email: 'c***@example.com', rating: 7.5, comment },
  ]);
  expect(await ok(t.visitor.get('/review', { filter: { q: t.customer.email } }))).toEqual([]);
  expect(await ok(t.admin.get('/review'))).toMatchObject([{ email: t.customer.email }]);
  await ok(t.admin.delete(`/review/${insertedId}`));
  expect(await ok(t.admin.get('/review'))).toEqual([]);
});

test('a dead token does not hide reviews from a visitor', async () => {
  const t = await testShop();
  expect((await t.as('null').get('/review')).status).toBe(200);
});

test("a review of a part is verified once its writer has paid for it, and a hidden one leaves the part's average", async () => {
  const t = await testShop();
  const [partId, another] = [await t.addPart(), await t.addPart()];
  const other = await t.user();
  const post = async (user, rating) =>
    (await ok(user.post('/review', { partId, rating, comment: 'x' }))).insertedId;
  const [, harsh] = [await post(t.customer, 5), await post(other, 2), await post(await t.user(), 99)];
  const verified = async () =>
    (await ok(t.visitor.get('/review', { filter: { partId } }))).map((review) => review.verified);
  const order = await t.placeOrder(partId);
  await t.pay(await t.placeOrder(another, 1, other));
  expect(await verified()).toEqual([false, false, false]);
  await t.pay(order);
  expect(await verified()).toEqual([false, false, true]);

  expect(await ok(t.visitor.get(`/review/rating/${partId}`))).toEqual({ count: 2, average: 3.5 });
  await ok(t.admin.put(`/review/${harsh}`, { hidden: true }));
  expect(await ok(t.visitor.get(`/review/rating/${partId}`))).toEqual({ count: 1, average: 5 });
  expect(await verified()).toHaveLength(2);
});
