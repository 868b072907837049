import { expect, test } from '../support/test.ts';
import { button, card, link, tabTo } from './helpers.ts';

test('a customer logs in, orders and reviews by keyboard alone', async ({ page, shop }) => {
  const { email, password } = await shop.customer();
  const { keyboard } = page;
  const activate = async (control) => {
    await tabTo(page, control);
    await keyboard.press('Enter');
  };

  await page.goto('/purchase?q=clutch+cable');
  await expect(page.getByLabel('Email')).toBeVisible();
  await keyboard.press('Tab');
  await expect(link(page, 'Skip to content')).toBeInViewport();
  await keyboard.press('Enter');
  await keyboard.press('Tab');
  await keyboard.type(email);
  await keyboard.press('Tab');
  await keyboard.type(`${password}\n`);

  const buy = button(card(page, 'Clutch Cable'), 'buy now');
  await activate(buy);
  await expect(page.getByLabel('Phone')).toBeFocused();
  await keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(buy).toBeFocused();

  await keyboard.press('Enter');
  await activate(button(page, 'Close'));
  await expect(buy).toBeFocused();

  await keyboard.press('Enter');
  await keyboard.type('555 0100\n');
  await expect(link(page, 'pay now')).toBeFocused();
  await keyboard.press('Enter');
  await expect(page.getByText(/^Please pay/)).toBeVisible();

  await activate(link(page, 'Add Review'));
  await tabTo(page, page.getByRole('radio', { name: '1 star' }));
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  await keyboard.press('Tab');
  await keyboard.type('No mouse needed.');
  await activate(button(page, 'Submit Review'));
  await expect(page.getByText('Review is Added')).toBeVisible();
  expect((await shop.api('GET', '/review'))[0]).toMatchObject({ rating: 3, comment: 'No mouse needed.' });
});
