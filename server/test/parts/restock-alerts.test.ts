import { expect, test } from 'vitest';
import { sendRestockAlerts } from '../../src/catalogue/restock-alerts/send-restock-alerts.ts';
import { ok, testShop } from '../support/shop.ts';

test('each address gets one mail when the part can be ordered, however many jobs run', async () => {
  const t = await testShop();
  const id = await t.addPart({ maxqty: 0 });
  const ask = (email) => t.visitor.post(`/parts/${id}/restock-alerts`, { email });
  const mailsAfter = async (changes) => {
    await ok(t.admin.put(`/parts/${id}`, changes));
    await Promise.all([1, 2, 3].map(() => sendRestockAlerts(t.shop)));
    const mails = await t.db.selectFrom('mails').selectAll().orderBy('recipient').execute();
    return mails.map(({ recipient, subject }) => `${recipient} ${subject}`);
  };
  for (const email of ['a@example.com', 'A@Example.com', 'b@example.com']) await ok(ask(email));
  expect((await ask('nobody')).status).toBe(400);

  expect(await mailsAfter({ maxqty: 1 })).toEqual([]);
  expect(await mailsAfter({ maxqty: 5, hidden: true })).toEqual([]);
  const sent = ['a', 'b'].map((name) => `${name}@example.com Back in stock: Clutch Cable`);
  expect(await mailsAfter({ hidden: false })).toEqual(sent);
  expect((await ask('c@example.com')).body.code).toBe('in_stock');
  await mailsAfter({ maxqty: 0 });
  expect(await mailsAfter({ maxqty: 5 })).toEqual(sent);
});

test('one caller cannot leave many addresses', async () => {
  const t = await testShop({ RATE_LIMIT: 'on' });
  const id = await t.addPart({ maxqty: 0 });
  const ask = (number) =>
    t.visitor.post(`/parts/${id}/restock-alerts`, { email: `rider${number}@example.com` });
  for (let number = 0; number < 20; number++) await ok(ask(number));
  expect((await ask(20)).status).toBe(429);
});
