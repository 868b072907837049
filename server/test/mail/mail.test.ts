import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE } from '../../src/database/values.ts';
import { sendMail } from '../../src/mail/send-mail.ts';
import { expireOrders, remindOfExpiry } from '../../src/orders/expire-orders.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';
import { shopWithDelivery } from '../support/trading.ts';

async function mailServer() {
  const smtp = { inbox: [], down: false };
  const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onConnect: (_session, done) => done(smtp.down ? refusal(421, 'Closed for now') : null),
    onAuth: ({ password }, _session, done) => done(null, { user: password === 'p@ss' }),
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('nobody') ? refusal(550, 'No such user') : null),
    onData: (stream, _session, done) =>
      simpleParser(stream).then((mail) => {
        smtp.inbox.push(mail);
        done();
      }),
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  smtp.env = {
    SMTP_URL: `smtp://shop:p%40ss@127.0.0.1:${server.server.address().port}`,
    PUBLIC_URL: 'https://shop.example',
  };
  smtp.sent = () => smtp.inbox.map(({ to, subject }) => `${to.text}: ${subject}`);
  return smtp;
}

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
  smtp.down = true;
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

  smtp.down = false;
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
