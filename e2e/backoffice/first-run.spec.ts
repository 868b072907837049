import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { button } from './steps.ts';

test.use({ runsCommand: true, shopEnv: { ADMIN_EMAIL: '', ADMIN_PASSWORD: '', SAMPLE_DATA: 'false' } });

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

  expectError(/status of 4\d\d.*auth\/setup/);
  await page.goto(link);
  await createOwner(page, 'second@example.com');
  await expect(page.getByRole('alert')).toContainText('link');
  await expect(page.getByLabel('Email')).toHaveValue('second@example.com');
  expect(await shop.api('GET', '/user', await shop.owner())).toHaveLength(1);
});
