import { api } from '@motorcycle-parts/shared/platform/api/client';
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import {
  addPart,
  asOwner,
  expireSignIn,
  fill,
  loseNextAnswer,
  press,
  signInAsCustomer,
} from '../../../test/helpers.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { addToBasket } from '../basket/basket.ts';
import { basketItems } from '../basket/basket-storage.ts';
import { BasketPage } from '../checkout/BasketPage.tsx';
import { CheckoutPage } from '../checkout/CheckoutPage.tsx';
import { orderSender } from '../checkout/place-order.ts';
import { BuyButtons } from './BuyButtons.tsx';

let account = null;
let part = null;

const orders = () => api(`/order?email=${account.email}`);
const phone = '+1 202 555 0100';
/** Each call is a form on a freshly loaded page. */
const order = (fields) => orderSender()({ partId: part._id, orderData: 2, phone, ...fields });
const checkOut = (...lines) =>
  orderSender()({ lines: lines.map(([{ _id }, quantity]) => ({ partId: _id, quantity })), phone });

async function unanswered(send) {
  loseNextAnswer();
  await expect(send()).rejects.toThrow('cannot be reached');
  return (await orders())[0]._id;
}

async function loseCheckout(quantity) {
  addToBasket(part, quantity);
  render(<CheckoutPage />);
  await screen.findByLabelText('Phone');
  await fill({ Phone: phone });
  loseNextAnswer();
  await press('Order with obligation to pay');
  await screen.findByText(/Pressing again cannot order twice/);
}

beforeEach(async () => {
  account = await signInAsCustomer();
  part = await addPart();
});

test('a retry with another price, bike and spelling of the phone finds the order, and the next is new', async () => {
  const id = await unanswered(() => order({ totalPrice: 10 }));
  await asOwner('PUT', `/parts/${part._id}`, { price: 6 });
  const again = {
    totalPrice: 12,
    phone: '+12025550100',
    bike: { make: 'Honda', model: 'CB500', year: 2001 },
  };
  expect(await order(again)).toMatchObject({ id, earlier: { state: 'done' } });
  expect(await orders()).toHaveLength(1);
  expect((await order(again)).earlier).toBeUndefined();
  expect(await orders()).toHaveLength(2);
});

test('after the order is cancelled, the same again is a new order', async () => {
  const id = await unanswered(order);
  await asOwner('POST', `/order/${id}/cancel`);
  expect((await order()).id).not.toBe(id);
  expect((await orders()).map(({ fulfilmentStatus }) => fulfilmentStatus)).toEqual(['open', 'cancelled']);
});

test('another quantity is held back once, and another part not at all', async () => {
  await unanswered(order);
  await order({ partId: (await addPart())._id });
  await expect(order({ orderData: 3 })).rejects.toThrow('this order was held back');
  expect(await orders()).toHaveLength(2);
  await order({ orderData: 3 });
  expect(await orders()).toHaveLength(3);
});

test('an earlier order that is paid does not pass for a new one', async () => {
  await asOwner('POST', `/order/${await unanswered(order)}/payments`, { method: 'offline' });
  await expect(order()).rejects.toThrow('held back');
  await order();
  expect(await orders()).toHaveLength(2);
});

test('a try that never arrived holds nothing back, and cannot order too if it arrives late', async () => {
  fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  await expect(order()).rejects.toThrow('cannot be reached');
  const late = fetch.mock.lastCall;
  expect((await order({ orderData: 3 })).earlier).toBeUndefined();
  expect((await fetch(...late)).status).toBe(409);
  expect(await orders()).toMatchObject([{ orderData: 3 }]);
});

test('a retry that is refused leaves the first try remembered', async () => {
  const id = await unanswered(order);
  await expect(order({ phone: '' })).rejects.toThrow('phone');
  expect((await order()).id).toBe(id);
});

test('Send again orders once, though another tab has settled the try', async () => {
  const send = orderSender();
  const body = { partId: part._id, orderData: 2, phone };
  const id = await unanswered(() => send(body));
  await order();
  expect((await send(body)).id).toBe(id);
});

test('an order from the modal is not placed again from the basket', async () => {
  const id = await unanswered(order);
  addToBasket(part, 2);
  expect((await checkOut([part, 2])).id).toBe(id);
  expect(basketItems()).toEqual([]);
});

test('a basket that has grown since keeps only what was not ordered', async () => {
  addToBasket(part, 2);
  await unanswered(() => checkOut([part, 2]));
  const other = await addPart();
  addToBasket(other, 1);
  await expect(checkOut([part, 2], [other, 1])).rejects.toThrow('held back');
  expect(basketItems()).toMatchObject([{ partId: other._id }]);
});

test('a reloaded basket tells of the order that took the last units', async () => {
  await loseCheckout(9);
  cleanup();
  getQueryClient().clear();

  render(<BasketPage />);
  expect(await screen.findByText(new RegExp(`Order #\\d+: 9 × ${part.name}`))).toBeVisible();
  await press('OK');
  expect(await screen.findByText('Your basket is empty')).toBeVisible();
  await waitFor(() => expect(screen.queryByText(/earlier try/)).toBeNull());
});

test("a part's page tells of the order that sold it out", async () => {
  const id = await unanswered(() => order({ orderData: 9 }));
  render(<BuyButtons part={await api(`/parts/${part._id}`)} bike={null} />);
  expect(await screen.findByRole('link', { name: 'See the order' })).toHaveAttribute(
    'href',
    `/dashboard/orders/${id}`,
  );
});

test('a sign-in that ends before a second try does not claim that nothing was ordered', async () => {
  await loseCheckout(2);
  await expireSignIn();
  await press('Order with obligation to pay');
  expect(await screen.findByText(/Log in to see whether your order went through/)).toBeVisible();
});
