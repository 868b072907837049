import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { addPart, button, confirm, NO_SAMPLES, openAs, rows } from './steps.ts';

test.use(NO_SAMPLES);

const CBR = { make: 'Honda', model: 'CBR600RR' };
const PC40 = { make: 'Honda', model: 'CBR 600 RR PC40' };

test("the owner merges two spellings and names the model, and a rider's garage follows", async ({
  page,
  shop,
}) => {
  const owner = await shop.owner();
  await addPart(shop, owner, { name: 'Test Pads', fitment: [{ ...CBR, yearFrom: 2007, yearTo: 2012 }] });
  await addPart(shop, owner, { name: 'Test Lever', fitment: [PC40] });
  await openAs(page, owner, '/admin/models');

  await expect(rows(page).filter({ hasText: 'PC40' })).toContainText('Looks like Honda CBR600RR');
  await button(page, 'Merge or rename Honda CBR 600 RR PC40').click();
  await expect(page.getByRole('dialog')).toContainText('1 part will move to Honda CBR600RR');
  await expect(page.getByRole('dialog')).toContainText('1 part with no years');
  await expectAccessibleAtBothWidths(page);
  await confirm(page, 'Save');
  await button(page, 'Other names of Honda CBR600RR').click();
  await page.getByRole('textbox', { name: 'Other names' }).fill('Double R, Supersport');
  await confirm(page, 'Save');
  await expect(rows(page)).toHaveText([/Also called Double R, Supersport.*Includes Honda CBR 600 RR PC40/]);

  const old = { ...PC40, year: 2009 };
  await page.evaluate(
    (garage) => {
      localStorage.clear();
      localStorage.setItem('garage', JSON.stringify(garage));
    },
    { owner: null, bikes: [old], chosen: old, unsent: [] },
  );
  await page.goto('/parts?q=pads');
  await expect(button(page, '2009 Honda CBR600RR')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('Fits your 2009 Honda CBR600RR')).toBeVisible();
  await page.goto(`/parts?${new URLSearchParams(old)}`);
  await expect(page).toHaveURL(/model=CBR600RR&year=2009/);
  await expect(page.getByRole('article')).toHaveCount(2);
});
