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
