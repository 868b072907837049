import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { button, confirm, expectToast, NO_SAMPLES, openAs, openScreen, rows } from './steps.ts';

let mailRefusal;

test.use({
  // A mail server that turns everyone away, until the story lets it recover.
  shopEnv: async ({ playwright: _ }, use) => {
    mailRefusal = Object.assign(new Error('Closed today'), { responseCode: 554 });
    const smtp = new SMTPServer({
      disabledCommands: ['STARTTLS', 'AUTH'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onConnect: (_session, done) => done(mailRefusal),
    }).on('error', () => undefined);
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    await use({ ...NO_SAMPLES.shopEnv, SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` });
    smtp.close();
  },
});

test('a test mail fails with the reason, is given up, and goes out once the server recovers', async ({
  page,
  shop,
}) => {
  const owner = await shop.owner();
  // The list refreshes itself every three seconds, which the story need not sit through.
  async function waitForFailure() {
    await expect
      .poll(async () => (await shop.api('GET', '/mail', owner))[0].error, { intervals: [100] })
      .toContain('554');
    await page.clock.fastForward(3000);
  }
  await page.clock.install();
  await openAs(page, owner, '/admin/mail');
  await button(page, 'Send a test').click();
  await expectToast(page, 'Test mail queued for owner@example.com');
  await waitForFailure();
  await expect(rows(page)).toHaveText([/A test from your shop.*554 Closed today/]);
  await expectAccessibleAtBothWidths(page);

  await openScreen(page, 'Home');
  await page.getByRole('link', { name: '1 Mail failures' }).click();
  await button(page, 'Retry').click();
  await expectToast(page, 'Trying again');
  await waitForFailure();
  await button(page, 'Give up').click();
  await confirm(page, 'Give up');
  await expectToast(page, 'Mail given up');
  expect(await shop.api('GET', '/mail', owner)).toEqual([]);

  await openScreen(page, 'Customers', 'Mail');
  await button(page, 'Send a test').click();
  await expectToast(page, 'Test mail queued');
  await waitForFailure();
  mailRefusal = undefined;
  await button(page, 'Retry').click();
  await expect.poll(() => shop.api('GET', '/mail', owner)).toMatchObject([{ status: 'sent' }]);
});
