import { test as base, expect } from '@playwright/test';
import { startProcess } from '../../server/test/support/command.ts';
import { axeViolations } from './axe.ts';
import { inThisProcess, startShop } from './shop.ts';

export { expect };

export const PHONE = { width: 390, height: 844 };

/** Every test gets a shop of its own, and fails on a console error or a request to another host. */
export const test = base.extend({
  shopEnv: [{}, { option: true }],
  /** True for a story that needs the built command, or what it prints. */
  runsCommand: [false, { option: true }],

  shop: async ({ shopEnv, runsCommand }, use) => {
    const shop = await startShop(shopEnv, runsCommand ? startProcess : inThisProcess);
    await use(shop);
    await shop.stop();
  },

  baseURL: async ({ shop }, use) => use(shop.url),

  /** `expectError(/status of 409/)` declares a console error that the test provokes on purpose. */
  expectError: [
    async ({ context }, use) => {
      const expected = [];
      const errors = [];
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && hostname !== '127.0.0.1')
          errors.push(`Request to ${request.url()}`);
      });
      await use((pattern) => expected.push(pattern));
      const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
      // The first tab outlives the story, and must not go on calling the address that the next shop takes.
      const [first, ...others] = context.pages();
      await Promise.all([first?.goto('about:blank'), ...others.map((tab) => tab.close())]);
      expect(unexpected).toEqual([]);
    },
    { auto: true },
  ],
});

/** Signs the browser in without the form, for tests that are about something else. */
export async function signIn(page, { token, name, email }) {
  // Any address of the shop gives access to its storage, and this one is the quickest to load.
  await page.goto('/robots.txt');
  await page.evaluate(
    ([accessToken, account]) => {
      localStorage.setItem('accessToken', accessToken);
      localStorage.setItem('account', account);
    },
    [token, JSON.stringify({ name, email })],
  );
}

/** Fails on any axe violation, and on a page that scrolls sideways. */
export async function expectAccessible(page) {
  // Contrast is only meaningful once fades have ended.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((each) => each.playState !== 'running' || each.effect.getComputedTiming().endTime > 1000),
  );
  expect(await axeViolations(page)).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  expect(overflow, 'sideways overflow in pixels').toBeLessThanOrEqual(0);
}

/** Checks the screen as it stands, on a phone and on a desk. */
export async function expectAccessibleAtBothWidths(page) {
  const desk = page.viewportSize();
  // A tooltip under the resting pointer is not part of the screen.
  await page.mouse.move(0, 0);
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await page.setViewportSize(desk);
  await expectAccessible(page);
}
