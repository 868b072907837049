import { act, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { afterEach, expect, test, vi } from 'vitest';
import { answerBy } from '../test/network.ts';
import { App } from './App.tsx';

const at = '2027-01-31T12:00:00Z';
const OWNER = {
  _id: '1',
  name: 'Test Owner',
  email: 'owner@example.com',
  emailVerified: true,
  role: 'admin',
  createdAt: at,
};
const RIDER = {
  ...OWNER,
  _id: '2',
  name: 'Test Rider',
  email: 'a/b#c@example.com',
  emailVerified: false,
  role: 'customer',
};
const MAKE_ADMIN = '/api/user/admin/a%2Fb%23c%40example.com';

const list = (items) => () =>
  Response.json(items, { headers: { 'Content-Range': `items 0-24/${items.length}` } });
const json =
  (body, status = 200) =>
  () =>
    Response.json(body, { status });
const never = () => new Promise(() => undefined);

/** Opens the whole app as the owner. The answers that it returns can be changed as the test goes. */
function open(address, more) {
  const answers = {
    '/api/me': json(OWNER),
    '/api/settings': json({ currency: 'USD' }),
    '/api/user': list([OWNER, RIDER]),
    ...more,
  };
  localStorage.setItem('accessToken', 'secret');
  vi.stubGlobal('scrollTo', () => undefined);
  const requests = answerBy((path) => (answers[path] ?? never)());
  const router = createMemoryRouter([{ path: '*', element: <App /> }], { initialEntries: [address] });
  render(<RouterProvider router={router} />);
  return { answers, requests };
}

afterEach(() => vi.useRealTimers());

test('a spinner shows until the server has said what the role is', async () => {
  const { requests } = open('/users', { '/api/me': never });

  await waitFor(() =>
    expect(requests.find(({ path }) => path === '/api/me')).toMatchObject({
      headers: { Authorization: 'Bearer secret' },
    }),
  );
  expect(screen.getByRole('progressbar')).toBeVisible();
  expect(screen.queryByText('Users')).toBeNull();
});

test.each([
  ['403', json({ code: 'forbidden', message: 'Refused.' }, 403), 'secret'],
  ['401', json({ code: 'sign_in_required', message: 'Refused.' }, 401), null],
  ['no change', json({ modifiedCount: 0 }), 'secret'],
])('make admin answered with %s says "Failed Operation"', async (_, answer, tokenAfter) => {
  const { requests } = open('/users', { [MAKE_ADMIN]: answer });

  await userEvent.click(await screen.findByText('make admin'));
  await userEvent.click(screen.getByText('Make admin'));

  expect(await screen.findByText(/^Failed Operation/)).toBeVisible();
  expect(screen.getByText(/Refused\.|is already an admin/)).toBeVisible();
  expect(requests).toContainEqual(expect.objectContaining({ method: 'PUT', path: MAKE_ADMIN }));
  expect(localStorage.getItem('accessToken')).toBe(tokenAfter);
  expect(screen.queryAllByText('Your session has ended')).toHaveLength(tokenAfter ? 0 : 1);
});

test('make admin asks first, and "made admin" closes after five seconds', async () => {
  const { requests } = open('/users', { [MAKE_ADMIN]: json({ modifiedCount: 1 }) });
  await userEvent.click(await screen.findByText('make admin'));
  expect(screen.getByRole('dialog')).toHaveTextContent(/Make a\/b#c@example.com an admin\?.*unconfirmed/);
  expect(requests.map(({ path }) => path)).not.toContain(MAKE_ADMIN);
  const button = screen.getByText('Make admin');
  vi.useFakeTimers();
  const wait = (milliseconds) => act(() => vi.advanceTimersByTimeAsync(milliseconds));

  button.click();
  await wait(0);
  await wait(4999);
  expect(screen.getByText('made admin')).toBeVisible();
  await wait(1);
  await wait(0);
  expect(screen.queryByText('made admin')).toBeNull();
});

test('users show an unconfirmed address, and old rows are marked while new ones are awaited', async () => {
  const { answers } = open('/users');
  const rider = (await screen.findByText('Test Rider')).closest('tr');
  expect(rider).toHaveTextContent('unconfirmed');
  expect(rider.previousSibling).not.toHaveTextContent('unconfirmed');
  expect(rider.closest('[aria-busy=true]')).toBeNull();

  answers['/api/user'] = never;
  await userEvent.click(screen.getByLabelText('Role'));
  await userEvent.click(screen.getByText('Admins'));

  await waitFor(() => expect(rider.closest('[aria-busy=true]')).not.toBeNull());
});

test('an import that is out of date hides its rows, and is previewed again with the same answers', async () => {
  const counts = { create: 2, update: 0, unchanged: 0, refuse: 1, warned: 0 };
  const record = {
    _id: '3',
    fileName: 'list.csv',
    status: 'stale',
    answers: { stock: 5 },
    counts,
    layouts: [],
    notes: [],
  };
  const { answers, requests } = open('/import?id=3', { '/api/imports/3': json(record) });
  await screen.findByText('This preview is out of date');
  expect(screen.queryByText(/Apply import|Refused|refused rows/)).toBeNull();

  answers['/api/imports/3'] = json({ ...record, status: 'applying', progress: 0.425 });
  await userEvent.click(screen.getByText('Preview again'));

  expect(await screen.findByText('42%')).toBeVisible();
  expect(requests).toContainEqual(expect.objectContaining({ method: 'PUT', body: { stock: 5 } }));
});
