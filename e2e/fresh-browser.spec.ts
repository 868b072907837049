import { NO_SAMPLES } from './backoffice/steps.ts';
import { expect, test } from './support/test.ts';

test.use(NO_SAMPLES);
// Keeps both in one worker, so that the second gets the browser of the first.
test.describe.configure({ mode: 'default' });

for (const turn of ['first', 'second'])
  test(`the ${turn} of two stories finds nothing that an earlier one left in the browser`, async ({
    page,
    context,
  }) => {
    await page.goto('/blogs');
    const left = await page.evaluate(() => [localStorage.left, sessionStorage.left, window.left]);
    expect([...left, ...(await context.cookies())].filter(Boolean)).toEqual([]);
    await context.addCookies([{ name: 'left', value: 'yes', url: page.url() }]);
    await context.addInitScript(() => Object.assign(window, { left: 'yes' }));
    await page.evaluate(() => {
      for (const storage of [localStorage, sessionStorage]) storage.setItem('left', 'yes');
    });
  });
