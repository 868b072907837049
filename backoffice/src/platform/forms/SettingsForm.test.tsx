import { DEFAULT_SETTINGS } from '@motorcycle-parts/shared/settings';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Suspense } from 'react';
import { ResourceContextProvider } from 'react-admin';
import { expect, test } from 'vitest';
import { answerBy } from '../../../test/network.ts';
import { show } from '../../../test/show.tsx';
import { DeliveryTab } from '../../office/settings/DeliveryTab.tsx';
import { TaxTab } from '../../office/settings/TaxTab.tsx';
import { SettingsForm } from './SettingsForm.tsx';

/** Shows a form for this shop, and gives a function that lists what has been saved. */
function showFor(shop, form, answer = () => Response.json(shop)) {
  const requests = answerBy(answer);
  show(
    <ResourceContextProvider value="settings">
      <Suspense>{form}</Suspense>
    </ResourceContextProvider>,
  );
  return () => requests.filter(({ method }) => method === 'PUT').map(({ body }) => body);
}

const save = async () => userEvent.click(await screen.findByText('Save settings'));

test("an admin is told before her list replaces another's, and can then save it", async () => {
  const shop = { chosen: ['taxRates'], taxRates: [] };
  const hers = { taxRates: [{ country: 'NL', region: '', rate: 21 }] };
  const saved = showFor(shop, <SettingsForm values={hers} />);
  await screen.findByText('Save settings');
  shop.taxRates = [{ country: 'DE', region: '', rate: 19 }];

  await save();
  expect(await screen.findByText(/Someone else has changed these settings/)).toBeInTheDocument();
  expect(saved()).toEqual([]);
  await save();
  await screen.findByText('Settings saved');
  expect(saved()).toEqual([hers]);
});

test("a delivery method needs a country, and a price in the currency's own decimals", async () => {
  const saved = showFor({ ...DEFAULT_SETTINGS, currency: 'JPY', chosen: [] }, <DeliveryTab />);
  await userEvent.click(await screen.findByText('Add a delivery method'));
  await userEvent.type(screen.getByLabelText('Price (JPY)'), '6.5');

  await save();
  for (const message of ['Name is Required', 'Too many decimals for JPY', 'Choose at least one country']) {
    expect(await screen.findByText(message)).toBeInTheDocument();
  }
  expect(saved()).toEqual([]);
});

test.each([
  ['', 0],
  ['1', 1],
])('a new rate stays in sight after a slow save, with "%s" typed during it', async (typed, unsaved) => {
  const shop = { ...DEFAULT_SETTINGS, pricesIncludeTax: true, chosen: [] };
  let endSave;
  showFor(shop, <TaxTab />, async (path, { method, body }) => {
    if (method === 'PUT') Object.assign(shop, body);
    if (path.includes('settings')) return Response.json(shop);
    // A save ends once the whole screen is refreshed, and this answer is the last.
    if (!shop.pricesIncludeTax)
      await new Promise((resolve) => {
        endSave = resolve;
      });
    return Response.json({ tax: [], shipping: [] });
  });
  await userEvent.click(await screen.findByText('Exclude tax'));
  await userEvent.click(screen.getByText('Add a tax rate'));
  await userEvent.selectOptions(screen.getByLabelText('Country'), 'NL');
  await userEvent.type(screen.getByLabelText('Rate (%)'), '2');
  await save();
  await waitFor(() => expect(endSave).toBeDefined());
  // A warning about the saved rate shows that the new settings have come.
  await screen.findByRole('note');
  if (typed) await userEvent.type(screen.getByLabelText('Rate (%)'), typed);
  endSave();

  await screen.findByText('Settings saved');
  await waitFor(() => expect(screen.queryAllByText('Unsaved changes')).toHaveLength(unsaved));
  expect(screen.getByLabelText('Rate (%)')).toHaveValue(`2${typed}`);
});
