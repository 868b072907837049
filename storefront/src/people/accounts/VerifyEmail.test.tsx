import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { press, renderAt } from '../../../test/helpers.ts';
import { VerifyEmail } from './VerifyEmail.tsx';

test('opening the link while signed out confirms nothing until she says that the account is hers', async () => {
  renderAt('/verify-email#token=not-a-token', <VerifyEmail />);
  expect(await screen.findByText(/Confirm only if you made this account/)).toBeVisible();
  expect(fetch.mock.calls.filter(([path]) => path.includes('verify-email'))).toEqual([]);
  await press('I made this account');
  expect(await screen.findByText(/used up or has expired/)).toBeVisible();
});
