import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { alerts, fill, PASSWORD, press, signInAsCustomer } from '../../../test/helpers.ts';
import { Profile } from './Profile.tsx';

test('saving a profile with nobody signed in says so', async () => {
  render(<Profile account={{ name: 'Test Rider', email: 'rider@example.com' }} />);
  await press('Save name');
  expect(alerts()).toEqual(['No user is logged in']);
});

test('a new password must be long enough, and needs the current one', async () => {
  render(<Profile account={await signInAsCustomer()} />);
  await fill({ 'Current password': PASSWORD, 'New password': 'short' });
  await press('Change password');
  expect(alerts()).toEqual(['Must be 6 characters or longer']);

  await fill({ 'Current password': 'not-the-password', 'New password': 'long enough' });
  await press('Change password');
  expect(await screen.findByRole('alert')).toHaveTextContent(/password/i);
  expect(screen.getByLabelText('New password')).toHaveValue('long enough');
});
