import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { answerWith } from '../../../test/network.ts';
import { show } from '../../../test/show.tsx';
import { SettingsForm } from './SettingsForm.tsx';

test("an admin is told before her list replaces another's, and can then save it", async () => {
  const shop = { chosen: ['taxRates'], taxRates: [] };
  const hers = { taxRates: [{ country: 'NL', rate: 21 }] };
  const requests = answerWith({ ...shop, taxRates: [{ country: 'DE', rate: 19 }] });
  const saved = () => requests.filter(({ method }) => method === 'PUT').map(({ body }) => body);
  show(<SettingsForm shop={shop} values={{}} toSettings={() => hers} />);

  await userEvent.click(screen.getByText('Save settings'));
  expect(await screen.findByText(/Someone else has changed these settings/)).toBeInTheDocument();
  expect(saved()).toEqual([]);
  await userEvent.click(screen.getByText('Save settings'));
  await screen.findByText('Settings saved');
  expect(saved()).toEqual([hers]);
});
