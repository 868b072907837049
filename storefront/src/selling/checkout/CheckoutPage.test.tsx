import { api } from '@motorcycle-parts/shared/platform/api/client';
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  addPart,
  alerts,
  asOwner,
  expireSignIn,
  fill,
  loseNextAnswer,
  press,
  signInAsCustomer,
  unique,
} from '../../../test/helpers.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { addToBasket } from '../basket/basket.ts';
import { basketItems } from '../basket/basket-storage.ts';
import { CheckoutPage } from './CheckoutPage.tsx';

const ORDER = 'Order with obligation to pay';

async function inBasket(quantity) {
  const part = await addPart();
  addToBasket(part, quantity);
  return part;
}

function reload() {
  cleanup();
  getQueryClient().clear();
  render(<CheckoutPage />);
}

test('after a lost answer the basket is kept, and sending again orders once', async () => {
  const { email } = await signInAsCustomer();
  await inBasket(9);
  render(<CheckoutPage />);
  await press(ORDER);
  expect(alerts()).toEqual(['Phone is Required']);

  await fill({ Phone: '555 0100' });
  loseNextAnswer();
  await press(ORDER);
  await screen.findByText(/Pressing again cannot order twice/);
  expect(basketItems()).toHaveLength(1);
  await press(ORDER);
  await waitFor(() => expect(leaveFor).toHaveBeenCalled());

  const orders = await api(`/order?email=${email}`);
  expect(orders).toMatchObject([{ orderData: 9, totalPrice: 45 }]);
  expect(leaveFor).toHaveBeenCalledExactlyOnceWith(`/dashboard/payment/${orders[0]._id}`);
  expect(basketItems()).toEqual([]);
});

test('a sign-in that expires at checkout is explained, and the basket is kept', async () => {
  await signInAsCustomer();
  await inBasket(2);
  render(<CheckoutPage />);
  await screen.findByLabelText('Phone');
  await fill({ Phone: '555 0100' });
  await expireSignIn();
  await press(ORDER);
  expect(await screen.findByText('Nothing was ordered, because you were signed out.')).toBeVisible();
  expect(screen.getByRole('link', { name: 'Log in to check out' })).toBeVisible();
  expect(basketItems()).toMatchObject([{ quantity: 2 }]);
});

test('a workshop orders on account with its reference, once that fits its limit again', async () => {
  const { email } = await signInAsCustomer();
  const setTerms = (terms) => asOwner('PUT', `/user/trade/${email}`, terms);
  await setTerms({ creditLimit: 45, company: 'Sample Workshop', vatNumber: 'NL123' });
  await inBasket(9);
  render(<CheckoutPage />);
  expect(await screen.findByRole('radio', { name: 'On account $45.00 available' })).toBeChecked();
  await fill({ Phone: '555 0100', 'Your reference (optional)': 'Job 7' });

  await setTerms({ creditLimit: 44 });
  await press(ORDER);
  await screen.findByText(/This order is \$1\.00 over/);
  expect(screen.getByRole('radio', { name: /On account/ })).toBeDisabled();
  expect(screen.getByRole('radio', { name: /In advance/ })).toBeChecked();

  await setTerms({ creditLimit: 45 });
  reload();
  await press(ORDER);
  await waitFor(() => expect(leaveFor).toHaveBeenCalled());
  expect(await api(`/order?email=${email}`)).toMatchObject([
    { onAccount: true, reference: 'Job 7', company: 'Sample Workshop', vatNumber: 'NL123' },
  ]);
});

describe('a guest', () => {
  beforeAll(() => asOwner('PUT', '/settings', { guestCheckout: true }));
  afterAll(() => asOwner('PUT', '/settings', { guestCheckout: false }));

  async function fillIn() {
    const email = `guest-${unique()}@example.com`;
    render(<CheckoutPage />);
    await screen.findByLabelText('Email');
    await fill({ Email: email, 'Full name': 'Test Guest', Phone: '555 0100' });
    return () => asOwner('GET', `/order?filter=${JSON.stringify({ q: email })}`);
  }

  test('keeps what she typed through a reload and a refusal, and orders what she is then shown', async () => {
    const { _id } = await inBasket(2);
    const orders = await fillIn();
    await userEvent.click(screen.getByLabelText('Add a company or VAT number'));
    await fill({ Company: 'Closed Again Ltd' });
    await userEvent.click(screen.getByLabelText('Add a company or VAT number'));
    await userEvent.click(screen.getByLabelText('Add a note'));
    await fill({ 'Note to the shop': 'Ring twice' });
    reload();
    expect(await screen.findByLabelText('Note to the shop')).toHaveValue('Ring twice');

    await asOwner('PUT', `/parts/${_id}`, { price: 4 });
    await press(ORDER);
    await screen.findByText(
      'Nothing was ordered. The total has changed. The amount due is $8.00. Please check it.',
    );
    await screen.findByText('2 × $4.00');
    await userEvent.dblClick(screen.getByRole('button', { name: ORDER }));
    await waitFor(() => expect(leaveFor).toHaveBeenCalled());
    expect(await orders()).toMatchObject([
      { custName: 'Test Guest', note: 'Ring twice', company: '', grandTotal: 8, guest: true },
    ]);
    expect(sessionStorage.getItem('checkoutDraft')).toBeNull();
  });

  test('has her contact in the section of her address, so that one choice of autofill fills both', async () => {
    await inBasket(1);
    await fillIn();
    expect(['Email', 'Full name', 'Phone'].map((label) => screen.getByLabelText(label).autocomplete)).toEqual(
      ['shipping email', 'shipping name', 'shipping tel'],
    );
  });

  test('finds her order after a lost answer and a reload', async () => {
    await inBasket(9);
    const orders = await fillIn();
    loseNextAnswer();
    await press(ORDER);
    await screen.findByText(/Pressing again cannot order twice/);
    reload();
    const [, id, token] = /^\/guest\/orders\/(\d+)#(.+)$/.exec(
      (await screen.findByRole('link', { name: 'See the order' })).getAttribute('href'),
    );
    expect(await orders()).toMatchObject([{ _id: id }]);
    expect(await api(`/order/${id}`, { bearer: token })).toMatchObject({ orderData: 9 });
  });

  test('who loses the answer and then logs in does not order twice', async () => {
    const { _id } = await inBasket(2);
    await fillIn();
    loseNextAnswer();
    await press(ORDER);
    await screen.findByText(/Pressing again cannot order twice/);
    cleanup();
    await signInAsCustomer();
    reload();
    await press(ORDER);
    await waitFor(() => expect(leaveFor).toHaveBeenCalledWith(expect.stringMatching(/^\/guest\/payment\//)));
    expect(await api(`/parts/${_id}`)).toMatchObject({ maxqty: 8 });
  });
});
