import { expect } from '../support/test.ts';
import { button, expectToast } from './steps.ts';

export function openTab(page, name, screen = 'Settings') {
  return page.getByRole('navigation', { name: screen }).getByRole('link', { name }).click();
}

export function field(within, name) {
  return within.getByLabel(name, { exact: true });
}

export async function saveSettings(page) {
  await button(page, 'Save settings').click();
  await expectToast(page, 'Settings saved');
  await expect(page.getByText('Unsaved changes')).toHaveCount(0);
}
