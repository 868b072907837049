import { shareShop } from '../support/share-shop.ts';
import { expect, expectAccessible, test } from '../support/test.ts';
import { button, link, mainMenu, region } from './helpers.ts';

shareShop({});
test.beforeEach(({ page }) => page.goto('/'));

const columnsOf = (cards) =>
  cards.evaluateAll((all) => new Set(all.map((each) => each.getBoundingClientRect().left)).size);

test('the home page has the menu, the sections and the footer that are specified', async ({ page }) => {
  await expect(link(page.getByRole('banner'), 'Motorcycle Parts')).toBeVisible();
  await expect(mainMenu(page).getByRole('link')).toHaveText([
    'Home',
    'Blogs',
    'Purchase',
    'My Portfolio',
    'Login',
  ]);
  await expect(page.locator('main > section:not(#carousel) h2')).toHaveText([
    'Parts',
    'Business Summary',
    'Reviews',
    'New Collections',
    'Top Parts',
  ]);
  await expect(page.getByRole('contentinfo').getByRole('listitem')).toHaveText([
    'Facebook',
    'Instagram',
    'YouTube',
  ]);
  await expect(page.getByRole('contentinfo')).toContainText('2022');
  await expect(page.getByRole('contentinfo').getByRole('link')).toHaveText([
    'Motorcycle Parts',
    'Contact',
    'Returns',
    'Privacy',
  ]);
});

test('the carousel loops through its four slides', async ({ page }) => {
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
});

test('the sections show the parts, figures, reviews, collections and top parts', async ({ page, shop }) => {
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
  await expect(page.locator('a:not([href])')).toHaveCount(0);
  await expectAccessible(page);
});

test('every search in the content finds a sample part, and every drawing opens', async ({ page, shop }) => {
  await expect(link(region(page, 'Parts'), 'Buy Now').first()).toBeVisible();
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
