import { api } from '@motorcycle-parts/shared/platform/api/client';
import { startSession, storedToken } from '@motorcycle-parts/shared/platform/session/session';
import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import {
  addPart,
  asOwner,
  press,
  renderAt,
  signInAsCustomer,
  signInAsOwner,
  signInWithRole,
} from '../../../test/helpers.ts';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { Dashboard } from './Dashboard.tsx';

async function menu() {
  const links = await within(screen.getByRole('navigation', { name: 'Dashboard' })).findAllByRole('link');
  return links.map((link) => link.textContent);
}

function expectToLeaveFor(address) {
  return waitFor(() => expect(leaveFor).toHaveBeenCalledExactlyOnceWith(address));
}

test("a customer's menu has no admin items", async () => {
  await signInAsCustomer();
  renderAt('/dashboard', <Dashboard />);
  expect(await menu()).toEqual(['My Order', 'Add Review', 'My Profile']);
  expect(await screen.findByText('No orders yet')).toBeVisible();
  expect(screen.queryByRole('link', { name: 'open the back office' })).toBeNull();
});

test("an admin's menu has no My Order or Add Review", async () => {
  signInAsOwner();
  renderAt('/dashboard', <Dashboard />);
  expect(await menu()).toEqual([
    'My Profile',
    'Add a Part',
    'All Users',
    'manage all orders',
    'manage parts',
  ]);
});

test.each([
  ['staff', ['All Users', 'manage all orders', 'manage parts']],
  ['manager', ['Add a Part', 'All Users', 'manage all orders', 'manage parts']],
])(
  'the menu for %s adds the work that the role allows, and My Orders leads to the back office',
  async (role, work) => {
    await signInWithRole(role);
    renderAt('/dashboard', <Dashboard />);
    expect(await menu()).toEqual(['My Order', 'Add Review', 'My Profile', ...work]);
    expect(screen.getByRole('link', { name: 'open the back office' })).toHaveAttribute(
      'href',
      '/admin/orders',
    );
  },
);

test('a visitor is sent to the login, which remembers the origin', async () => {
  renderAt('/dashboard/payment/7', <Dashboard />);
  await expectToLeaveFor('/login?from=%2Fdashboard%2Fpayment%2F7');
  expect(screen.queryByRole('navigation')).toBeNull();
});

test('a dead token is dropped, and leads to the login', async () => {
  startSession('no-longer-valid', { name: 'Test Rider', email: 'rider@example.com' });
  renderAt('/dashboard', <Dashboard />);
  await expectToLeaveFor('/login?from=%2Fdashboard');
  expect(storedToken()).toBeNull();
});

describe.each([
  ['addparts', '/admin/parts/create'],
  ['users', '/admin/users'],
  ['manageallorders', '/admin/orders'],
  ['manageparts', '/admin/parts'],
])('/dashboard/%s', (route, backOfficeScreen) => {
  test(`shows the spinner, then takes an admin to ${backOfficeScreen}`, async () => {
    signInAsOwner();
    renderAt(`/dashboard/${route}`, <Dashboard />);
    expect(screen.getByRole('button', { name: 'loading' })).toBeVisible();
    await expectToLeaveFor(backOfficeScreen);
  });

  test('takes a customer to the login', async () => {
    await signInAsCustomer();
    renderAt(`/dashboard/${route}`, <Dashboard />);
    await expectToLeaveFor(`/login?from=%2Fdashboard%2F${route}&need=admin`);
  });
});

test('staff are taken to the orders in the back office', async () => {
  await signInWithRole('staff');
  renderAt('/dashboard/manageallorders', <Dashboard />);
  await expectToLeaveFor('/admin/orders');
});

test('staff are told that they may not add a part, and are not sent round by the login', async () => {
  await signInWithRole('staff');
  renderAt('/dashboard/addparts', <Dashboard />);
  expect(await screen.findByText(/Your role does not let you change parts and prices/)).toBeVisible();
  expect(leaveFor).not.toHaveBeenCalled();
});

test('an admin can still reach the screens that the menu leaves out', async () => {
  signInAsOwner();
  renderAt('/dashboard/addreview', <Dashboard />);
  expect(await screen.findByRole('button', { name: 'Submit Review' })).toBeVisible();
});

async function orderOne() {
  await signInAsCustomer();
  const partId = (await addPart())._id;
  const { insertedId } = await api('/order', {
    method: 'POST',
    body: { partId, orderData: 1, phone: '555 0100' },
  });
  return { partId, id: insertedId };
}

test('ordering again what is no longer sold does not lead to an empty basket', async () => {
  const { id, partId } = await orderOne();
  await asOwner('PUT', `/parts/${partId}`, { hidden: true });
  renderAt(`/dashboard/orders/${id}`, <Dashboard />);
  await press('Order again');
  const dialog = await screen.findByRole('dialog', { name: 'Nothing was added' });
  expect(within(dialog).getByRole('link')).toHaveAttribute('href', '/parts');
});

test('an invoice leads staff back to the order in the back office', async () => {
  const { id } = await orderOne();
  await asOwner('POST', `/order/${id}/payments`, { method: 'offline' });
  const { number, invoices } = await api(`/order/${id}`);
  await signInWithRole('staff');
  renderAt(`/dashboard/orders/${id}/invoices/${invoices[0].number}`, <Dashboard />);
  const back = await screen.findByRole('link', { name: `Order #${number}` });
  await waitFor(() => expect(back).toHaveAttribute('href', `/admin/orders/${id}`));
});

test("a cancelled order's payment page asks for nothing, and stays under My Order", async () => {
  const { id } = await orderOne();
  await api(`/order/${id}/cancel`, { method: 'POST' });
  renderAt(`/dashboard/payment/${id}`, <Dashboard />);
  expect(await screen.findByText('Your order was cancelled')).toBeVisible();
  expect(screen.getByText('Total').nextSibling).toHaveTextContent('$5.00');
  expect(await screen.findByRole('link', { current: 'page' })).toHaveTextContent('My Order');
});
