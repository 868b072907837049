import { expect, expectAccessible, test } from '../support/test.ts';
import { addPart, button, card, link, mainMenu, region } from './helpers.ts';

const columnsOf = (cards) =>
  cards.evaluateAll((all) => new Set(all.map((each) => each.getBoundingClientRect().left)).size);

test('a visitor browses every public page', async ({ page, shop, expectError }) => {
  await page.goto('/');
  await expect(link(page.getByRole('banner'), 'Motorcycle Parts')).toBeVisible();
  await expect(mainMenu(page).getByRole('link')).toHaveText([
    'Home',
    'Blogs',
    'Purchase',
    'My Portfolio',
    'Login',
  ]);
  await expect(page.locator('main > section > div > h2')).toHaveText([
    'Parts',
    'Business Summary',
    'Reviews',
    'New Collections',
    'Top Parts',
  ]);

  const slide = region(page, 'Highlights').getByRole('article');
  for (const [arrow, number] of [
    ['Previous', 4],
    ['Next', 1],
    ['Next', 2],
    ['Next', 3],
    ['Next', 4],
  ]) {
    await button(page, `${arrow} slide`).click();
    await expect(slide).toHaveAccessibleName(`${number} of 4`);
  }

  const parts = await shop.api('GET', '/parts');
  await expect(link(region(page, 'Parts'), 'Buy Now')).toHaveCount(parts.length);
  await expect(region(page, 'Business Summary')).toContainText(
    /Customers\s*100K.*Reviews\s*30K.*400 \(22%\).*New Registers\s*1,200.*90 \(14%\)/s,
  );
  await expect(
    region(page, 'Reviews')
      .getByText(/^Comments: /)
      .first(),
  ).toHaveText(/^Comments: .\*\*\*@/);
  expect(await columnsOf(region(page, 'Parts').getByRole('article'))).toBe(3);
  expect(await columnsOf(region(page, 'Reviews').getByRole('article'))).toBe(4);
  const [collections, topParts] = [region(page, 'New Collections'), region(page, 'Top Parts')];
  await expect(collections.getByRole('listitem')).toHaveText([
    /Engine Oil.*Order Now/s,
    /Helmet.*Order Now/s,
    /Rain Coat.*Order Now/s,
  ]);
  await expect(topParts.getByRole('heading', { level: 3 })).toHaveText([
    /^Twin Air/,
    /^Twin Air/,
    'Renthal Chain Sprocket Kit',
    'Carburetor Rebuild Kit',
    'Clutch Cable',
    'Electrosport Stator',
  ]);
  await expect(link(topParts, 'Buy Now')).toHaveCount(6);
  await expect(page.getByRole('contentinfo').getByRole('listitem')).toHaveText([
    'Facebook',
    'Instagram',
    'YouTube',
  ]);
  await expect(page.locator('a:not([href])')).toHaveCount(0);
  await expect(page.getByRole('contentinfo')).toContainText('2022');
  await expect(page.getByRole('contentinfo').getByRole('link')).toHaveText([
    'Motorcycle Parts',
    'Contact',
    'Returns',
    'Privacy',
  ]);
  await expectAccessible(page);

  await test.step('every search in the content finds a sample part, and every drawing opens', async () => {
    const searches = await page
      .locator('a[href^="/parts?q="]')
      .evaluateAll((links) => links.map((a) => a.href));
    expect(searches).toHaveLength(12);
    for (const address of searches) {
      const filter = JSON.stringify({ q: new URL(address).searchParams.get('q') });
      expect(await shop.api('GET', `/parts?${new URLSearchParams({ filter })}`), address).not.toEqual([]);
    }
    const broken = await page.evaluate(async () => {
      const sources = [...document.images].map((image) => image.src);
      const open = (src) =>
        Object.assign(new Image(), { src })
          .decode()
          .then(
            () => [],
            () => [src],
          );
      return (await Promise.all(sources.map(open))).flat();
    });
    expect(broken).toEqual([]);
    await expect(page.locator('img[src*="no-picture"]')).toHaveCount(0);
  });

  await link(page, 'My Portfolio').click();
  await expect(page.getByRole('list', { name: 'Projects' }).getByRole('link')).toHaveCount(3);
  await expect(page.getByRole('list', { name: 'Skills' }).getByRole('listitem')).toHaveCount(6);
  await expect(link(page, 'My Portfolio')).toHaveAttribute('aria-current', 'page');
  await expectAccessible(page);

  await link(page, 'Blogs').click();
  await expect(page.getByRole('article')).toHaveCount(6);
  await expectAccessible(page);
  await page.getByLabel('Product name').fill('stator');
  await button(page.getByRole('main'), 'Search').click();
  await expect(page).toHaveURL('/parts?q=stator');
  await expect(page.getByRole('article')).toContainText('Stator');

  await link(page, 'Purchase').click();
  await expect(page).toHaveURL('/login?from=%2Fpurchase');
  await expect(button(page, 'Login With Google')).toBeDisabled();
  await expectAccessible(page);

  expectError(/status of 404/);
  for (const path of ['/no-such-page', '/dashboard/no-such-page']) {
    expect((await page.goto(path)).status()).toBe(404);
    await expect(page.getByRole('img', { name: '404' })).toBeVisible();
  }
  await expectAccessible(page);
});

test.describe('without the samples', () => {
  test.use({ shopEnv: { SAMPLE_DATA: 'false', RATE_LIMIT: 'off' } });

  test("the home page copes with failure, nothing and plenty, and takes the owner's settings", async ({
    page,
    shop,
    expectError,
  }) => {
    expectError(/ERR_FAILED|The reviews could not be loaded/);
    await page.route(/\/api\/(parts|review)/, (route) => route.abort());
    await page.goto('/');
    await expect(page.getByRole('alert')).toContainText('The parts could not be loaded');
    await expect(region(page, 'Reviews')).toHaveText('Reviews');
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(page.getByText('The shelves are being stocked')).toBeVisible();

    const owner = await shop.owner();
    for (let number = 1; number <= 50; number++) await addPart(shop, owner, { name: `Washer ${number}` });
    const { figures, socialLinks } = await shop.api('GET', '/settings');
    figures[0] = { label: 'Bikes served', value: '312', trend: 'up', change: '12 (4%)' };
    socialLinks.youtube = 'https://example.com/channel';
    await shop.api('PUT', '/settings', { token: owner.token, body: { figures, socialLinks } });

    const partRequests = [];
    page.on('request', (request) => request.url().includes('/api/parts') && partRequests.push(request));
    await page.reload();
    await expect(region(page, 'Business Summary')).toContainText(/Bikes served\s*312/);
    await expect(link(page, 'YouTube')).toHaveAttribute('href', 'https://example.com/channel');
    await expect(page.getByText('No reviews yet')).toBeVisible();
    await expect(region(page, 'Parts').getByRole('article')).toHaveCount(48);
    await button(page, 'Show more parts').click();
    await expect(card(page, 'Washer 50')).toBeVisible();
    await expect(button(page, 'Show more parts')).toBeHidden();
    expect(partRequests).toHaveLength(2);

    await addPart(shop, owner, { name: 'Washer 51' });
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    await expect(card(page, 'Washer 51')).toBeVisible();
  });
});
