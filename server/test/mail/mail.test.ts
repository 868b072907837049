import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { sendMail } from '../../src/people/seller/shop-mail.ts';
import { DAY, MINUTE } from '../../src/platform/database/values.ts';
import { expireOrders, remindOfExpiry } from '../../src/selling/cancellations/expire-orders.ts';
import { mailServer } from '../support/mail-server.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';
import { shopWithDelivery } from '../support/trading.ts';

test('each step of an order sends its mail once, even with several senders at work', async () => {
  const smtp = await mailServer();
  const t = await shopWithDelivery(smtp.env);
  await t.pay(t.id);
  await ok(t.admin.post(`/order/${t.id}/ship`, { trackingNumber: '3S1' }));
  await ok(t.refund({ amount: 5 }));
  await Promise.all([1, 2, 3].map(() => sendMail(t.shop)));

  const { email, name } = t.customer;
  expect(smtp.sent().sort()).toEqual([
    `${email}: Order 1001 has been shipped`,
    `${email}: Order 1001 is paid`,
    `${email}: Order 1001 is partly refunded`,
    `${email}: Order 1001 is placed`,
    `${email}: Order 1001 now comes to $100.00`,
    `shop@example.com: Order 1001 is new, from ${name}`,
  ]);
  const text = (words) => smtp.inbox.find(({ subject }) => subject.includes(words)).text;
  expect(text('is paid')).toContain(
    '2 × Mirror: $49.00\nPost: $6.00\nIncludes tax at 21%: $17.35\nTotal: $100.00',
  );
  expect(text('is placed')).toContain(`https://shop.example/dashboard/payment/${t.id}`);
  expect(text('shipped')).toContain('https://post.example/t/3S1');
});

test('an unpaid order gets one reminder, then word that it is cancelled', async () => {
  const smtp = await mailServer();
  const t = await testShop(smtp.env);
  const partId = await t.addPart();
  const [, cancelled, held] = [
    await t.placeOrder(partId),
    await t.placeOrder(partId),
    await t.placeOrder(partId),
  ];
  await ok(t.customer.post(`/order/${cancelled}/cancel`));
  await ok(t.admin.post(`/order/${held}/hold`));
  for (const days of [5.9, 0.2, 0.2, 1]) {
    advanceClock(days * DAY);
    await Promise.all([remindOfExpiry(t.shop), remindOfExpiry(t.shop), expireOrders(t.shop)]);
  }
  await sendMail(t.shop);
  expect(smtp.inbox.map(({ subject }) => subject).slice(6)).toEqual([
    'Order 1002 is cancelled',
    'Order 1001 is about to expire',
    'Order 1001 is cancelled',
  ]);
});

test('a dead mail server neither blocks nor loses an order, and the owner sees the failures', async () => {
  const smtp = await mailServer();
  smtp.answers.connect = '421 Closed for now';
  const t = await testShop(smtp.env);
  const partId = await t.addPart();
  await t.placeOrder(partId);
  await t.customer.post('/order', { partId, orderData: 99, phone: '1' });
  await ok(
    t.admin.post('/order/counter', {
      custName: 'Walk-in',
      email: 'nobody@example.com',
      lines: [{ partId, quantity: 1 }],
    }),
  );
  await sendMail(t.shop);
  const problems = () => ok(t.admin.get('/mail', { filter: { problems: true } }));
  expect(await problems()).toMatchObject(
    Array(3).fill({ status: 'failing', error: expect.stringContaining('Closed for now') }),
  );
  expect(await ok(t.admin.get('/reports/overview'))).toMatchObject({ mailProblems: 3, mailFolder: null });

  smtp.answers = {};
  await sendMail(t.shop);
  expect(smtp.inbox).toEqual([]);
  advanceClock(2 * MINUTE);
  await sendMail(t.shop);
  expect(smtp.inbox).toHaveLength(2);
  const [hopeless] = await problems();
  expect(hopeless).toMatchObject({ to: 'nobody@example.com', status: 'failed' });
  await ok(t.admin.post(`/mail/${hopeless._id}/retry`));
  expect(await ok(t.admin.get('/mail'))).toMatchObject([
    { status: 'waiting' },
    { status: 'sent' },
    { status: 'sent' },
  ]);
});

test("without a mail server it goes to files, where users' text is still text", async () => {
  const t = await testShop();
  const name = '<img src=x> "Ünï", b@example.com';
  await ok(t.customer.put('/me', { name }));
  await t.placeOrder(await t.addPart({ name: '<b>Cable</b>' }));
  await sendMail(t.shop);
  const { mailFolder } = await ok(t.admin.get('/reports/overview'));
  const notice = await simpleParser(readFileSync(join(mailFolder, readdirSync(mailFolder).sort()[1])));
  expect([notice.to.text, notice.subject]).toEqual([t.admin.email, `Order 1001 is new, from ${name}`]);
  expect(notice.html).not.toMatch(/<img|<b>/);
  expect(notice.text).toContain('1 × <b>Cable</b>');
});
