import { api } from '@motorcycle-parts/shared/platform/api/client';
import { startSession } from '@motorcycle-parts/shared/platform/session/session';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { inject } from 'vitest';
import { identity } from '../src/people/accounts/identity.ts';

export const PASSWORD = 'rider-password';

export const unique = () => crypto.randomUUID().slice(0, 8);

export function renderAt(address, element) {
  history.replaceState(null, '', address);
  return render(element);
}

export function signInAsCustomer() {
  return identity.signUp({ name: 'Test Rider', email: `rider-${unique()}@example.com`, password: PASSWORD });
}

export async function signInWithRole(role) {
  const account = await signInAsCustomer();
  await asOwner('PUT', `/user/role/${account.email}`, { role });
  return account;
}

export function signInAsOwner() {
  startSession(inject('owner').token, inject('owner'));
}

export function asOwner(method, path, body) {
  return api(path, { method, body, bearer: inject('owner').token });
}

export async function addPart(details) {
  const part = {
    name: `Gasket${unique()}`,
    description: 'Paper',
    img: '/favicon.svg',
    minqty: 0,
    maxqty: 10,
    price: 5,
  };
  return api(`/parts/${(await asOwner('POST', '/addpart', { ...part, ...details })).insertedId}`);
}

/** Ends the sign-in on the server alone, as its expiry does. */
export function expireSignIn() {
  return api('/auth/logout', { method: 'POST' });
}

export async function fill(values) {
  for (const [label, value] of Object.entries(values)) {
    await userEvent.clear(screen.getByLabelText(label));
    if (value) await userEvent.paste(value);
  }
}

export async function press(name) {
  await userEvent.click(await screen.findByRole('button', { name }));
}

export function alerts() {
  return screen.queryAllByRole('alert').map((alert) => alert.textContent);
}

/** The next POST reaches the server, but its answer does not come back. */
export function loseNextAnswer() {
  const send = fetch.getMockImplementation();
  let lost = false;
  fetch.mockImplementation(async (path, options) => {
    const response = await send(path, options);
    if (lost || options.method !== 'POST') return response;
    lost = true;
    throw new TypeError('Failed to fetch');
  });
}
