import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';

const listing = (model) => ({ fitment: [{ make: 'Aprilia', model }] });

test('of two admins who save the version that they read, the second is told and changes nothing', async () => {
  const t = await testShop();
  const id = await t.addPart();
  const { version: ifVersion } = await t.part(id);
  const editors = [t.admin, await t.user('admin')];
  const edits = [
    { ...listing('RS 660'), maxqty: 4 },
    { ...listing('Tuareg 660'), maxqty: 7 },
  ];
  const answers = await Promise.all(
    editors.map((editor, place) => editor.put(`/parts/${id}`, { ...edits[place], ifVersion })),
  );
  const winner = answers.findIndex(({ status }) => status === 200);
  expect(answers[1 - winner]).toMatchObject({ status: 409, body: { code: 'part_changed' } });
  expect(await t.part(id)).toMatchObject({ ...edits[winner], version: answers[winner].body.version });
});

test("a sale or another part's change leaves the version alone, and only admins see it", async () => {
  const t = await testShop();
  const id = await t.addPart();
  const { version } = await t.part(id);
  await t.placeOrder(id);
  await t.addPart({ name: 'Other' });
  expect((await ok(t.admin.put(`/parts/${id}`, { price: 5, ifVersion: version }))).version).not.toBe(version);
  expect(await ok(t.customer.get(`/parts/${id}`))).not.toHaveProperty('version');
  expect((await t.admin.put(`/parts/${id}`, { ifVersion: 7 })).status).toBe(400);
});

test('a program that sends back what it read, again and again, is never refused', async () => {
  const t = await testShop();
  const id = await t.addPart();
  const read = await t.part(id);
  for (const price of [5, 6])
    expect((await ok(t.admin.put(`/parts/${id}`, { ...read, price }))).price).toBe(price);
});
