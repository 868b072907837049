import { addCrowdedDiagram } from '../support/crowded-diagram.ts';
import { expect, expectAccessible, PHONE, test } from '../support/test.ts';
import { addPart, button, link } from './helpers.ts';

test.use({ shopEnv: { SAMPLE_DATA: 'false' }, viewport: PHONE, hasTouch: true });

const spot = (page, ref) => page.getByRole('link', { name: `No. ${ref}:` });
const rows = (page, ref) => page.getByRole('listitem', { name: `No. ${ref}`, exact: true });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each finger is a list of the places that it passes. */
async function touch(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  for (const step of fingers[0].keys()) {
    const touchPoints = fingers.map((finger, id) => ({ id, ...finger[step] }));
    await session.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a rider finds a part among 150 spots, by touch, mouse or keys, or without JavaScript', async ({
  page,
  shop,
  browser,
}) => {
  const owner = await shop.owner();
  const partId = await addPart(shop, owner, { name: 'Washer', price: 0.45, maxqty: 7 });
  const listed = [
    { number: '90001-A', name: 'Dowel' },
    { partId, remark: 'Renew each time' },
  ];
  const address = `/diagrams/crankcase-${await addCrowdedDiagram(shop, owner.token, listed, 800)}`;
  const sharp = [];
  page.on('request', (request) => request.url().endsWith('-2048.webp') && sharp.push(request));
  await page.goto(address);
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  const frame = page.getByRole('group', { name: 'Picture' });
  const picture = page.getByAltText('Exploded diagram: Crankcase');
  const zoom = async () => (await picture.boundingBox()).width / whole;
  const whole = (await picture.boundingBox()).width;
  const swipe = ({ x, y }, across, down) =>
    [0, 0.5, 1].map((part) => ({ x: x + across * part, y: y + down * part }));

  await test.step('the picture is whole, so a finger scrolls the page', async () => {
    await expectAccessible(page);
    const tooSmall = await page.evaluate(() =>
      window.axe
        .run('main', { runOnly: ['target-size'], resultTypes: ['violations'] })
        .then(({ violations }) => violations),
    );
    expect(tooSmall).toEqual([]);
    // The page glides on after the finger has left, and a tap would only stop it.
    await page.evaluate(() =>
      addEventListener('scrollend', () => Object.assign(window, { restsAt: scrollY })),
    );
    await touch(page, swipe(await middleOf(frame), 0, -60));
    await page.waitForFunction(() => window.restsAt > 0);
    expect(sharp).toHaveLength(0);
  });

  await test.step('a tap shows the row under the picture, and spreads out the crowd', async () => {
    await spot(page, 68).tap();
    const row = rows(page, 68);
    await expect(row).toHaveAttribute('aria-current', 'true');
    await expect(row).toContainText(/4.needed.*Renew each time.*In stock.*\$0\.45/);
    await expect(frame).toBeInViewport({ ratio: 1 });
    await expect(row).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('status').first()).toHaveText('No. 68: Washer');
    await expect.poll(zoom).toBeCloseTo(2.5, 1);
    await expect.poll(() => sharp.length).toBe(1);
    await button(row, 'Add Washer to basket').tap();
    await expect(row).toContainText('4 in basket');
    await expect(page.locator('.diagram-list input')).toHaveCount(0);
    await button(row, 'Quantity of Washer: 4').tap();
    await page.keyboard.type('5');
    await expect(row.getByRole('textbox', { name: 'Quantity of Washer' })).toHaveValue('5');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status').last()).toContainText('Added 2, which is all that can be ordered.');
    await expect(link(page, 'Go to basket')).toBeInViewport();
  });

  await test.step('fingers pinch, drag and tap twice', async () => {
    const middle = await middleOf(frame);
    await touch(
      page,
      swipe({ ...middle, x: middle.x - 40 }, -40, 0),
      swipe({ ...middle, x: middle.x + 40 }, 40, 0),
    );
    await expect.poll(zoom).toBeCloseTo(5, 1);
    const { y } = await picture.boundingBox();
    await touch(page, swipe(middle, 0, 80));
    await expect.poll(async () => (await picture.boundingBox()).y).toBeCloseTo(y + 80, 0);
    expect((await spot(page, 68).boundingBox()).height).toBeGreaterThanOrEqual(24);
    // With the clock stopped, the taps are a pair however busy the machine is.
    await page.clock.pauseAt(Date.now() + 60_000);
    for (const _tap of [1, 2]) await page.touchscreen.tap(middle.x, middle.y);
    await page.clock.resume();
    await expect.poll(zoom).toBeCloseTo(8, 1);
    await expect(rows(page, 68)).toHaveAttribute('aria-current', 'true');
  });

  await test.step('a row brings its spot into view', async () => {
    await button(page, 'Show 150 in the picture').click();
    await expect(spot(page, 150)).toBeInViewport();
    await expect(page).toHaveURL(/#ref-150$/);
  });

  await test.step('the mouse and the keys zoom and move', async () => {
    await page.setViewportSize({ width: 1440, height: 900 });
    await button(page, 'Show the whole picture').click();
    const { width } = await picture.boundingBox();
    const times = async () => (await picture.boundingBox()).width / width;
    await frame.dblclick();
    await expect.poll(times).toBeCloseTo(2.5, 1);
    await page.mouse.wheel(0, -100);
    await expect.poll(times).toBeGreaterThan(3);
    await frame.press('0');
    await frame.press('+');
    await expect.poll(times).toBeCloseTo(1.6, 1);
    const { x } = await picture.boundingBox();
    await frame.press('ArrowRight');
    await page.mouse.down();
    const middle = await middleOf(frame);
    await page.mouse.move(middle.x + 100, middle.y);
    await page.mouse.up();
    await expect.poll(async () => (await picture.boundingBox()).x).toBeCloseTo(x - 60 + 100, 0);
    for (let stops = 0; stops < 4; stops++) await page.keyboard.press('Tab');
    await expect(button(page, 'Show 1 in the picture')).toBeFocused();
    await expect(rows(page, 1)).toHaveAttribute('aria-current', 'true');
  });

  await test.step('a quantity is typed over, after Tab or a click', async () => {
    await link(rows(page, 2), 'Washer').press('Tab');
    await page.keyboard.type('12');
    await expect(rows(page, 2).getByRole('textbox')).toHaveValue('12');
    await page.keyboard.press('Tab');
    await expect(button(rows(page, 2), 'Add Washer to basket')).toBeFocused();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    await expect(rows(page, 2).getByRole('link', { name: /in basket$/ })).toBeFocused();
    await rows(page, 4).getByLabel('Quantity of Washer').click();
    await page.keyboard.type('3');
    await expect(rows(page, 4).getByRole('textbox')).toHaveValue('3');
  });

  await test.step('a row far down stays under the mouse that presses it', async () => {
    await page.goto(address);
    await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
    const add = button(rows(page, 120), 'Add Washer to basket');
    await add.hover();
    await add.click({ delay: 100 });
    await expect(link(page, 'Go to basket')).toBeVisible();
  });

  await test.step('without JavaScript, a spot leads to its row and the row to its part', async () => {
    const plain = await browser.newPage({ javaScriptEnabled: false, viewport: PHONE });
    await plain.goto(shop.url + address);
    await spot(plain, 68).click();
    await expect(link(rows(plain, 69), 'Ask about this part')).toBeInViewport();
    await link(rows(plain, 68), 'Washer').click();
    await expect(plain.getByRole('link', { name: /^Crankcase No\. 2, 4/ })).toHaveAttribute(
      'href',
      `${address}#ref-2`,
    );
    await plain.close();
  });
});
