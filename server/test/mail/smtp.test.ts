import { describe, expect, test } from 'vitest';
import { sendMail } from '../../src/people/seller/shop-mail.ts';
import { HOUR } from '../../src/platform/database/values.ts';
import { isFinal } from '../../src/platform/mail/smtp-failures.ts';
import { mailServer } from '../support/mail-server.ts';
import { advanceClock, ok, testShop } from '../support/shop.ts';

const latestMail = async (t) => (await ok(t.admin.get('/mail')))[0];

async function sendTestMail(t) {
  await ok(t.admin.post('/mail/test'));
  await sendMail(t.shop);
  return latestMail(t);
}

describe('refusals', () => {
  test.each([
    ['550 5.1.1 <a@example.com>: Recipient address rejected: User unknown in relay recipient table', true],
    ['550-5.1.1 The account that you tried to reach is not here.\n550 5.1.1 Check it', true],
    ['550 5.1.1 <sender@example.com> is not known', true],
    ['556 5.1.10 That domain takes no mail', true],
    ['552 5.2.2 Over quota', true],
    ['550 Unrouteable address', true],
    ['550 Requested action not taken: mailbox unavailable', true],
    ['554 5.7.1 <a@example.com>: Relay access denied', false],
    ['554 5.7.1 <a@example.com>: Recipient address rejected: Access denied', false],
    ['553 5.7.1 <shop@example.com>: Sender address rejected: not owned by user shop', false],
    ['550 5.1.0 <shop@example.com>: Sender address rejected: User unknown in virtual mailbox table', false],
    ['550 Sender verify failed', false],
    ['550 Mailbox unavailable: relay not permitted', false],
    ['530 5.7.0 Authentication required', false],
    ['450 4.1.1 User unknown', false],
  ])('is %j to a recipient final? %s', (response, final) => {
    expect(isFinal({ command: 'RCPT TO', response, responseCode: Number(response.slice(0, 3)) })).toBe(final);
  });

  test.each([
    ['auth', '535 5.7.8 Bad password', 'Check the user and password'],
    ['from', '553 5.7.1 Not your address', 'MAIL_FROM'],
    ['to', '554 5.7.1 Relay access denied', 'MAIL_FROM'],
    ['data', '451 4.3.0 Try later', 'Try later'],
  ])('after a refusal at %s (%s) the mail goes out once that is mended', async (stage, reply, advice) => {
    const smtp = await mailServer();
    const t = await testShop(smtp.env);
    smtp.answers[stage] = reply;
    expect(await sendTestMail(t)).toMatchObject({
      status: 'failing',
      error: expect.stringContaining(advice),
    });
    smtp.answers = {};
    advanceClock(HOUR);
    await sendMail(t.shop);
    expect(await latestMail(t)).toMatchObject({ status: 'sent', error: null, sentAt: expect.any(String) });
    expect(smtp.inbox).toHaveLength(1);
  });

  test.each([
    ['to', '550 5.1.1 Nobody here'],
    ['data', '550 5.7.1 Looks like spam'],
  ])('a refusal at %s (%s) is final, until the owner asks for another try', async (stage, reply) => {
    const smtp = await mailServer();
    const t = await testShop(smtp.env);
    smtp.answers[stage] = reply;
    const mail = await sendTestMail(t);
    expect(mail).toMatchObject({ status: 'failed', error: expect.stringContaining(reply) });
    smtp.answers = {};
    advanceClock(HOUR);
    await sendMail(t.shop);
    expect(smtp.inbox).toEqual([]);
    await ok(t.admin.post(`/mail/${mail._id}/retry`));
    await sendMail(t.shop);
    expect(smtp.inbox).toHaveLength(1);
  });
});

test.each([
  [{}, '', 'shop.example'],
  [{ PUBLIC_URL: 'http://127.0.0.1:3000', MAIL_FROM: 'orders@parts.example' }, '', 'parts.example'],
  [{}, '?name=out.example', 'out.example'],
])('with %j and the query %j the shop greets as %s', async (env, query, name) => {
  const smtp = await mailServer({ query });
  await sendTestMail(await testShop({ ...smtp.env, ...env }));
  expect(smtp.greetings).toEqual([name]);
});

describe('the password', () => {
  const host = '127.0.0.2';

  test('is not sent to another machine without TLS, and the mail waits', async () => {
    const smtp = await mailServer({ host });
    expect(await sendTestMail(await testShop(smtp.env))).toMatchObject({
      status: 'failing',
      error: expect.stringMatching(/offers no TLS.*requireTLS=false/),
    });
    expect(smtp.logins).toEqual([]);
  });

  test('is not sent to a server whose certificate is not trusted', async () => {
    const smtp = await mailServer({ host, tls: true });
    expect((await sendTestMail(await testShop(smtp.env))).error).toContain('certificate');
    expect(smtp.logins).toEqual([]);
  });

  test.each([
    [{ host, tls: true, query: '?tls.rejectUnauthorized=false' }, true],
    [{ host, query: '?requireTLS=false' }, false],
    [{ host, query: '?ignoreTLS=true' }, false],
    [{ host: '127.0.0.1' }, false],
  ])('is sent with %j, over TLS: %s', async (server, secure) => {
    const smtp = await mailServer(server);
    expect((await sendTestMail(await testShop(smtp.env))).status).toBe('sent');
    expect(smtp.logins).toEqual([{ secure }]);
  });
});

test.each(['connect', 'auth', 'from', 'to', 'data'])(
  'a stop hangs up on a server that hangs at %s, and the mail is due again at once',
  async (stage) => {
    const smtp = await mailServer();
    const t = await testShop(smtp.env);
    smtp.answers[stage] = 'hang';
    await ok(t.admin.post('/mail/test'));
    const stop = new AbortController();
    const sending = sendMail({ ...t.shop, hangUp: stop.signal });
    await expect.poll(() => smtp.hanging, { timeout: 10_000 }).toBe(1);
    stop.abort();
    await sending;
    expect(await latestMail(t)).toMatchObject({ status: 'waiting', attempts: 0 });

    smtp.answers = {};
    await sendMail(t.shop);
    expect(smtp.sent()).toEqual([`${t.admin.email}: A test from your shop`]);
  },
);

describe('mail that went to a file', () => {
  test('is not shown as sent, also once there is a mail server', async () => {
    const t = await testShop();
    expect(await sendTestMail(t)).toMatchObject({ status: 'unsent', sentAt: null, error: null });
    expect((await ok(t.visitor.get('/settings'))).sendsMail).toBe(false);
    const smtp = await mailServer();
    t.shop.config.mail.smtpUrl = smtp.env.SMTP_URL;
    await sendTestMail(t);
    expect(await ok(t.admin.get('/mail'))).toMatchObject([{ status: 'sent' }, { status: 'unsent' }]);
    expect((await ok(t.visitor.get('/settings'))).sendsMail).toBe(true);
    expect(smtp.inbox).toHaveLength(1);
  });

  test('is known by its file where version 0.1.0 stored it as sent', async () => {
    const t = await testShop();
    const { createdAt } = await sendTestMail(t);
    await t.db.updateTable('mails').set({ sent_at: createdAt }).execute();
    expect(await latestMail(t)).toMatchObject({ status: 'unsent', sentAt: null });

    // The file is now that of another mail with the same id.
    await t.db.updateTable('mails').set({ created_at: '2026-01-01T00:00:00.000Z' }).execute();
    expect(await latestMail(t)).toMatchObject({ status: 'sent', sentAt: createdAt });
  });
});
