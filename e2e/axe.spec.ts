import { expect, test } from '@playwright/test';
import { axeViolations } from './support/axe.ts';

// axe reports a rule that throws as undecided, so a broken shortcut in support/axe.ts would pass every page.
test('axe, with its shortcut, tells faint text from readable text', async ({ page }) => {
  const faint = '<p style="color: #777">Faint</p>';
  const veiled = '<p style="color: #767676; background: #0002">Veiled</p>';
  await page.setContent(`<html lang="en"><title>Texts</title><main><h1>Texts</h1>
    <p style="color: #767676">Readable</p>${faint}${veiled}${faint}</main></html>`);
  expect(await axeViolations(page)).toEqual([faint, veiled, faint].map((html) => `color-contrast: ${html}`));
});
