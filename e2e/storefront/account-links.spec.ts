import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, expectAccessible, PHONE, signIn, test } from '../support/test.ts';
import { button, fill, link } from './helpers.ts';

async function mailedLink(shop, page) {
  const folder = join(shop.dataDir, 'mail');
  const find = async () => {
    const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.eml')) : [];
    const mails = await Promise.all(files.map((file) => simpleParser(readFileSync(join(folder, file)))));
    return mails
      .flatMap(({ text }) => text.split(/\s/))
      .find((word) => word.startsWith(`${shop.url}/${page}#`));
  };
  await expect.poll(find).toBeDefined();
  return find();
}

test('a customer confirms her address and resets her password, by links that work once', async ({
  page,
  shop,
  expectError,
}) => {
  expectError(/status of 403/);
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.setViewportSize(PHONE);
  const rider = await shop.customer();
  await signIn(page, rider);
  await page.goto('/dashboard/myprofile');
  await button(page, 'Send a new link').click();
  await expect(page.getByText('A new link is on its way')).toBeVisible();
  await expect(page.getByText('has not set up its mail yet')).toBeVisible();
  await expectAccessible(page);
  await page.goto(await mailedLink(shop, 'verify-email'));
  await expect(page.getByText('Your address is confirmed')).toBeVisible();
  await expectAccessible(page);
  expect((await shop.api('GET', '/me', rider)).emailVerified).toBe(true);
  await page.reload();
  await expect(page.getByText('used up or has expired')).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await page.goto('/login');
  await link(page, 'Forgot your password?').click();
  await expect(page).toHaveURL('/forgot-password');
  await fill(page, { Email: rider.email });
  await button(page, 'Send the link').click();
  await expect(page.getByText(`If ${rider.email} has an account`)).toBeVisible();
  await expectAccessible(page);

  const reset = await mailedLink(shop, 'reset-password');
  const choose = async (password) => {
    await page.goto(reset);
    await fill(page, { 'New password': password });
    await button(page, 'Save and log in').click();
  };
  await page.goto('/reset-password');
  await expect(page.getByText('This link is incomplete')).toBeVisible();
  await choose('second-password');
  await expect(page).toHaveURL('/purchase');
  await expect(shop.api('GET', '/me', rider)).rejects.toThrow('401');
  await choose('third-password');
  await expect(page.getByRole('alert')).toHaveText(/used up or has expired/);
  await expectAccessible(page);
  await shop.api('POST', '/auth/login', { body: { email: rider.email, password: 'second-password' } });
  expect(scripts.join()).not.toContain('firebase-accounts');
});
