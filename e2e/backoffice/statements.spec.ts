import { expect, expectAccessible, test } from '../support/test.ts';
import { button, confirm, expectToast, fact, NO_SAMPLES, openAs, rows } from './steps.ts';

test.use(NO_SAMPLES);

test('the owner mails statements, records too much, pays some back, and reverses the payment', async ({
  page,
  shop,
}) => {
  const [owner, workshop] = [await shop.owner(), await shop.customer()];
  const asOwner = (method, path, body) => shop.api(method, path, { ...owner, body });
  await asOwner('PUT', '/settings', { tradeAccounts: true });
  await asOwner('PUT', `/user/trade/${workshop.email}`, { company: 'Sample Workshop', creditLimit: 500 });
  const part = {
    name: 'Lever',
    price: 40,
    minqty: 0,
    maxqty: 9,
    description: 'A sample.',
    img: '/illustrations/empty.svg',
  };
  const lines = [{ partId: (await asOwner('POST', '/addpart', part)).insertedId, quantity: 1 }];
  const body = { lines, phone: '555 0100', payment: 'account' };
  const { insertedId } = await shop.api('POST', '/checkout', { ...workshop, body });
  await asOwner('POST', `/order/${insertedId}/collect`);

  await openAs(page, owner, '/admin/debtors');
  await rows(page).getByRole('checkbox').check();
  await button(page, 'Mail statements').click();
  await confirm(page, 'Mail 1 statement');
  await expectToast(page, '1 statement written to a file');

  await button(page, 'Record payment from Sample Workshop').click();
  await page.getByLabel('Amount received').fill('400');
  await expect(page.getByRole('dialog')).toContainText('The account is then $360.00 in credit');
  await confirm(page, 'Record payment');
  await expectToast(page, 'Payment recorded');
  await expect(fact(page, "Customers' credit")).toHaveText('$360.00');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Sample Workshop' }).click();
  const statement = page.getByRole('region', { name: 'Statement' });
  await button(statement, 'Pay credit back').click();
  await page.getByLabel('Amount paid back').fill('60');
  await confirm(page, 'Record as paid back');
  await expectToast(page, 'Recorded as paid back');
  await expect(fact(statement, 'In credit')).toHaveText('$300.00');

  await button(statement, 'All entries').click();
  await statement.getByRole('button', { name: 'Reverse the $400.00 paid' }).click();
  await confirm(page, 'Reverse');
  await expect(fact(statement, 'Balance')).toHaveText('$100.00');
});
