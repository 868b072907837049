import { api } from '@motorcycle-parts/shared/platform/api/client';
import { screen, waitFor } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import {
  addPart,
  alerts,
  asOwner,
  fill,
  loseNextAnswer,
  press,
  renderAt,
  signInAsCustomer,
} from '../../../test/helpers.ts';
import { Purchase } from './Purchase.tsx';

let account = null;
let partId = null;

const orders = () => api(`/order?email=${account.email}`);
const expectClosed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

async function order(quantity) {
  await fill({ Phone: '555 0100', Quantity: quantity });
  await press('Place Order');
  await expectClosed();
}

beforeEach(async () => {
  account = await signInAsCustomer();
  const { _id, name } = await addPart({ minqty: 2, maxqty: 20, price: 19.99, universal: true });
  partId = _id;
  // The page's header has the search box, which the island follows.
  renderAt(
    `/purchase?q=${name}&make=Honda&model=CB500&year=2001`,
    <>
      <input id="search" />
      <Purchase />
    </>,
  );
  await press('buy now');
});

test('a card shows the picture, the description, both quantities and the price', () => {
  const card = screen.getByRole('article');
  expect(card).toHaveTextContent(/Gasket\w+Paper.*Minimum quantity2Available quantity20\$19\.99 per unit/);
  expect(card.querySelector('img')).toHaveAttribute('src', '/favicon.svg');
});

test('the quantity must lie strictly between the limits, and the total follows it', async () => {
  for (const [quantity, messages, total] of [
    ['2', ['Order is Too low'], '–'],
    ['3', [], '$59.97'],
    ['19', [], '$379.81'],
    ['20', ['Not Available'], '–'],
    ['-1', ['Order is Too low'], '–'],
    ['3.5', ['Enter a whole number'], '–'],
    ['', ['Quantity is Required'], '–'],
  ]) {
    await fill({ Quantity: quantity });
    expect(alerts(), quantity).toEqual(messages);
    expect(screen.getByLabelText('Total price')).toHaveValue(total);
    expect(screen.getByRole('button', { name: 'Place Order' }).disabled).toBe(messages.length > 0);
  }
  expect(screen.getByText('Order from 3 to 19')).toBeVisible();
});

test('an order needs a phone number, and leaves a link to pay', async () => {
  expect(screen.getByLabelText('Name')).toHaveValue(account.name);
  expect(screen.getByLabelText('Email')).toHaveValue(account.email);
  for (const label of ['Name', 'Email', 'Total price']) {
    expect(screen.getByLabelText(label)).toHaveAttribute('readonly');
  }
  await press('Place Order');
  expect(alerts()).toEqual(['Phone is Required']);

  await order('3');
  expect(await screen.findByText('Order add is Success')).toBeVisible();
  const [placed] = await orders();
  expect(placed).toMatchObject({ orderData: 3, totalPrice: 59.97, phone: '555 0100' });
  expect(placed.bike).toEqual({ make: 'Honda', model: 'CB500', year: 2001 });
  expect(screen.getByRole('link', { name: 'pay now' })).toHaveAttribute(
    'href',
    `/dashboard/payment/${placed._id}`,
  );
});

test('a price that changed meanwhile is refused with the reason, and the card catches up', async () => {
  await asOwner('PUT', `/parts/${partId}`, { price: 25 });
  await order('3');
  expect(await screen.findByText('something wrong')).toBeVisible();
  expect(screen.getByText('something wrong:').parentElement).toHaveTextContent(/price/i);
  expect(await screen.findByText('$25.00')).toBeVisible();
  expect(await orders()).toEqual([]);
});

test('Send again after a lost answer orders once', async () => {
  loseNextAnswer();
  await order('3');
  await press('Send again');
  await screen.findByRole('link', { name: 'pay now' });
  expect(await orders()).toHaveLength(1);
});

test('filling the form again after a lost answer orders once, and a later repeat is a new order', async () => {
  loseNextAnswer();
  await order('3');
  for (const count of [1, 2]) {
    await press('buy now');
    await order('3');
    expect(await orders()).toHaveLength(count);
  }
});
