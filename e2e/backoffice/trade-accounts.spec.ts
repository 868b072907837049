import { expect, expectAccessible, test } from '../support/test.ts';
import { button, confirm, expectToast, fact, NO_SAMPLES, openAs } from './steps.ts';

test.use(NO_SAMPLES);

test('the owner declines a workshop, approves it after all, and stops its account', async ({
  page,
  shop,
}) => {
  const [owner, workshop] = [await shop.owner(), await shop.customer()];
  await shop.api('PUT', '/settings', { ...owner, body: { tradeAccounts: true } });
  const application = { company: 'Sample Workshop', phone: '555 0100', vatNumber: 'DE123' };
  await shop.api('POST', '/me/trade/application', { ...workshop, body: application });
  const standing = () => shop.api('GET', '/me/trade', workshop);

  await openAs(page, owner, '/admin');
  await page.getByRole('link', { name: '1 Trade applications' }).click();
  await button(page, 'Decline').click();
  await page.getByLabel('Reason (optional)').fill('Send your registration.');
  await confirm(page, 'Decline and mail');
  await expect(fact(page, 'Your reason')).toHaveText('Send your registration.');
  await expectToast(page, 'Application declined');

  await button(page, 'Approve after all').click();
  const checked = page.getByLabel('I have checked this VAT number');
  await checked.check();
  await page.getByLabel('VAT number', { exact: true }).fill('DE124');
  await expect(checked).not.toBeChecked();
  await confirm(page, 'Approve and mail');
  await expect(page.getByText('Credit limit is Required')).toBeVisible();
  await page.getByLabel('Credit limit').fill('500');
  await confirm(page, 'Approve and mail');
  await expect(fact(page, 'Credit available')).toHaveText('$500.00');
  await expectToast(page, 'Application approved');

  await button(page, 'Stop account').click();
  await confirm(page, 'Stop account');
  await expectToast(page, 'Account stopped');
  await expectAccessible(page);
  expect((await standing()).trade).toMatchObject({ stopped: true, vatNumber: 'DE124', vatChecked: false });

  await page.getByRole('link', { name: 'New order' }).click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue(workshop.name);
});
