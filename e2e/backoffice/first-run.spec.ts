import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { button, confirm, expectToast, openScreen } from './steps.ts';

test.use({ shopEnv: { ADMIN_EMAIL: '', ADMIN_PASSWORD: '' } });

async function createOwner(page, email) {
  await page.getByLabel('Name').fill('Test Owner');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill('owner-password');
  await page.keyboard.press('Enter');
}

test('the owner sets the shop up through the printed link, which works once', async ({
  page,
  shop,
  expectError,
}) => {
  const [link] = /http\S+\/admin\/setup#\S+/.exec(shop.output());
  await page.goto(link);
  await button(page, "Create the owner's account").click();
  for (const message of ['Name is Required', 'Email is Required', 'Password is Required']) {
    await expect(page.getByText(message)).toBeVisible();
  }
  await expectAccessibleAtBothWidths(page);

  await createOwner(page, 'Owner@Example.com');
  await expect(page.getByText('Welcome, Test Owner.')).toBeVisible();
  await expect(page).toHaveURL(/\/admin\/?$/);
  const offer = page.getByRole('region', { name: 'Can customers buy your last unit?' });
  await expect(offer).toContainText('from 2 to 10');
  await expectAccessibleAtBothWidths(page);

  // Keeping the default is a choice too.
  await button(offer, 'Always keep one back').click();
  await expectToast(page, 'Settings saved');
  await expect(offer).toHaveCount(0);

  await page.getByRole('link', { name: 'Home page figures' }).click();
  await button(page, 'Remove all samples').click();
  await confirm(page, 'Remove samples');
  await expectToast(page, 'Samples removed');
  await expect(button(page, 'Remove all samples')).toHaveCount(0);
  expect(await shop.api('GET', '/settings')).toMatchObject({
    quantityLimits: 'strict',
    chosen: ['quantityLimits'],
  });

  for (const [screen, notice] of [
    ['Parts', 'The shelves are empty'],
    ['Reviews', 'No reviews yet'],
    ['Orders', 'No orders yet'],
  ]) {
    await openScreen(page, screen);
    await expect(page.getByText(notice)).toBeVisible();
  }
  await expectAccessibleAtBothWidths(page);

  expectError(/status of 4\d\d.*auth\/setup/);
  await page.goto(link);
  await createOwner(page, 'second@example.com');
  await expect(page.getByRole('alert')).toContainText('link');
  await expect(page.getByLabel('Email')).toHaveValue('second@example.com');
  expect(await shop.api('GET', '/user', await shop.owner())).toHaveLength(1);
});
