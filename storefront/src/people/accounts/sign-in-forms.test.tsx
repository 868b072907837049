import { api } from '@motorcycle-parts/shared/platform/api/client';
import {
  endSession,
  onSessionChange,
  storedAccount,
  storedToken,
} from '@motorcycle-parts/shared/platform/session/session';
import { screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import {
  alerts,
  expireSignIn,
  fill,
  PASSWORD,
  press,
  renderAt,
  signInAsCustomer,
  signInWithRole,
  unique,
} from '../../../test/helpers.ts';
import { chooseBike, syncGarage } from '../../catalogue/garage/garage.ts';
import { followAccount } from '../../catalogue/garage/garage-storage.ts';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { inTurn } from '../sessions/in-turn.ts';
import { signOutOnRequest, watchSignOuts } from '../sessions/sign-out.ts';
import { LoginForm } from './LoginForm.tsx';
import { SignupForm } from './SignupForm.tsx';

async function logInAt(address, password = PASSWORD) {
  const { email } = await signInAsCustomer();
  endSession();
  renderAt(address, <LoginForm />);
  await fill({ Email: email.toUpperCase(), Password: password });
  await press('Login');
  return email;
}

test('login gives the specified messages and sends nothing until they are mended', async () => {
  renderAt('/login', <LoginForm />);
  await press('Login');
  expect(alerts()).toEqual(['Email is Required', 'Password is Required']);
  await fill({ Email: 'rider@', Password: '12345' });
  expect(alerts()).toEqual(['Provide a valid  Email', 'Must be 6 characters or longer']);
  await press('Login');
  expect(fetch.mock.calls.map(([path]) => path)).toEqual(['/api/settings']);
});

test.each([
  ['/login', '/purchase'],
  ['/login?from=/dashboard/myprofile', '/dashboard/myprofile'],
  ['/login?from=//example.com/', '/purchase'],
])('login at %s stores the token and leads to %s', async (address, destination) => {
  await logInAt(address);
  await waitFor(() => expect(leaveFor).toHaveBeenCalledExactlyOnceWith(destination));
  expect(screen.getByRole('button', { name: 'loading' })).toBeVisible();
  expect(storedToken()).toBeTruthy();
});

test('a wrong password is reported, and the form keeps the address', async () => {
  const email = await logInAt('/login', 'not-the-password');
  expect(await screen.findByRole('alert')).toHaveTextContent(/password/i);
  expect(screen.getByRole('alert')).toHaveClass('text-danger');
  expect(screen.getByLabelText('Email')).toHaveValue(email.toUpperCase());
  expect(storedToken()).toBeNull();
});

test('a customer who logs in for an admin page is told why, and is not sent round again', async () => {
  const email = await logInAt('/login?from=/admin/users&need=admin');
  expect(await screen.findByText(new RegExp(`${email} is not in it`))).toBeVisible();
  expect(leaveFor).not.toHaveBeenCalled();
});

test.each(['staff', 'manager', 'admin'])(
  'someone with the role %s who logs in for the back office is taken there',
  async (role) => {
    const { email } = await signInWithRole(role);
    endSession();
    renderAt('/login?from=/admin/orders&need=admin', <LoginForm />);
    expect(screen.getByText(/That page is for the shop’s team/)).toBeVisible();
    await fill({ Email: email, Password: PASSWORD });
    await press('Login');
    await waitFor(() => expect(leaveFor).toHaveBeenCalledExactlyOnceWith('/admin/orders'));
  },
);

test('the login says when a sign-in ended by itself, and not after SignOut', async () => {
  onTestFinished(watchSignOuts());
  await signInAsCustomer();
  await expireSignIn();
  await expect(api('/me')).rejects.toThrow();
  const { unmount } = renderAt('/login', <LoginForm />);
  expect(screen.getByText(/You were signed out/)).toBeVisible();
  unmount();

  await signInAsCustomer();
  await signOutOnRequest();
  renderAt('/login', <LoginForm />);
  expect(screen.queryByText(/You were signed out/)).toBeNull();
});

test("SignOut waits for the garage's call, and no later one goes out", async () => {
  await signInAsCustomer();
  followAccount();
  onTestFinished(onSessionChange(followAccount));
  fetch.mockClear();
  chooseBike({ make: 'Honda', model: 'CB500', year: 2001 });
  const signingOut = signOutOnRequest();
  syncGarage();
  await signingOut;
  await inTurn(async () => {});
  expect(fetch.mock.calls.map(([path]) => path)).toEqual(['/api/garage', '/api/auth/logout']);
  expect(fetch.mock.settledResults.map(({ value }) => value.status)).toEqual([200, 200]);
});

test('the Google button is disabled and says why', async () => {
  renderAt('/login', <LoginForm />);
  const google = await screen.findByRole('button', { name: 'Login With Google' });
  await waitFor(() =>
    expect(google).toHaveAccessibleDescription('Logging in with Google is not set up for this shop.'),
  );
  expect(google).toBeDisabled();
});

test('sign-up requires every field, then signs the new customer in', async () => {
  renderAt('/signup', <SignupForm />);
  expect(screen.getByRole('link', { name: 'Log in' })).toHaveAttribute('href', '/login');
  expect(await screen.findByRole('button', { name: 'Login With Google' })).toBeVisible();
  await fill({ Name: '   ' });
  await press('Sign Up');
  expect(alerts()).toEqual(['Name is Required', 'Email is Required', 'Password is Required']);

  const mailbox = unique();
  await fill({ Name: 'Test Rider', Email: `${mailbox}@Moto-Shop.info`, Password: '123456' });
  await press('Sign Up');
  await waitFor(() => expect(leaveFor).toHaveBeenCalledWith('/purchase'));
  expect(storedAccount()).toEqual({ name: 'Test Rider', email: `${mailbox}@moto-shop.info` });
});
