import { api } from '@motorcycle-parts/shared/platform/api/client';
import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import {
  addPart,
  alerts,
  asOwner,
  expireSignIn,
  fill,
  loseNextAnswer,
  press,
  signInAsCustomer,
} from '../../../test/helpers.ts';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { addToBasket } from '../basket/basket.ts';
import { basketItems } from '../basket/basket-storage.ts';
import { BasketPage } from './BasketPage.tsx';

async function inBasket(quantity) {
  const part = await addPart();
  addToBasket(part, quantity);
  return part;
}

test('each problem is shown by its part, and one press settles it', async () => {
  await signInAsCustomer();
  const cases = [
    [{ maxqty: 4 }, /Not Available/, 'Change to 3'],
    [{ minqty: 6 }, /Order is Too low/, 'Change to 7'],
    [{ price: 6 }, /It is now \$6\.00\. It was \$5\.00/, 'Accept the new price'],
    [{ maxqty: 0 }, /Sold out/, 'Remove'],
    [{ hidden: true }, /no longer sold/, 'Remove'],
  ];
  const parts = [];
  for (const [change] of cases) {
    parts.push(await inBasket(5));
    await asOwner('PUT', `/parts/${parts.at(-1)._id}`, change);
  }
  render(<BasketPage />);

  for (const [index, [, problem, fix]] of cases.entries()) {
    const line = within(await screen.findByRole('listitem', { name: parts[index].name }));
    expect(line.getByRole('alert')).toHaveTextContent(problem);
    expect(screen.getByRole('button', { name: 'Place Order' })).toBeDisabled();
    await userEvent.click(line.getByRole('button', { name: fix }));
  }
  await waitFor(() => expect(screen.getByRole('button', { name: 'Place Order' })).toBeEnabled());
  expect(alerts()).toEqual([]);
  expect(screen.getByText('Total').nextSibling).toHaveTextContent('$80.00');
});

test('the buttons keep to the range, and a typed quantity beyond it is pointed out', async () => {
  await inBasket(8);
  render(<BasketPage />);
  await press('One more');
  await press('One more');
  expect(screen.getByLabelText('Quantity')).toHaveValue('9');
  await fill({ Quantity: '25' });
  await press('Change to 9');
  expect(basketItems()).toMatchObject([{ quantity: 9 }]);
});

test('after a lost answer the basket is kept, and sending again orders once', async () => {
  const { email } = await signInAsCustomer();
  await inBasket(9);
  render(<BasketPage />);
  await press('Place Order');
  expect(alerts()).toEqual(['Phone is Required']);

  await fill({ Phone: '555 0100' });
  loseNextAnswer();
  await press('Place Order');
  await screen.findByRole('button', { name: 'Send again' });
  expect(basketItems()).toHaveLength(1);
  await press('Send again');
  await waitFor(() => expect(leaveFor).toHaveBeenCalled());

  const orders = await api(`/order?email=${email}`);
  expect(orders).toMatchObject([{ orderData: 9, totalPrice: 45 }]);
  expect(leaveFor).toHaveBeenCalledExactlyOnceWith(`/dashboard/payment/${orders[0]._id}`);
  expect(basketItems()).toEqual([]);
});

test('a sign-in that expires at checkout is explained, and the basket is kept', async () => {
  await signInAsCustomer();
  await inBasket(2);
  render(<BasketPage />);
  await screen.findByLabelText('Phone');
  await fill({ Phone: '555 0100' });
  await expireSignIn();
  await press('Place Order');
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Nothing was ordered, because you were signed out.',
  );
  expect(screen.getByRole('link', { name: 'Log in to check out' })).toBeVisible();
  expect(basketItems()).toMatchObject([{ quantity: 2 }]);
});

test('a basket that cannot be priced can still be put right', async () => {
  const { _id } = await inBasket(1);
  await asOwner('PUT', `/parts/${_id}`, { price: 50_000 });
  render(<BasketPage />);
  await press('Accept the new price');
  await fill({ Quantity: '999999' });
  await screen.findByText(/An order must total at most/);
  await fill({ Quantity: '2' });
  await waitFor(() => expect(screen.getByText('Total').nextSibling).toHaveTextContent('$100,000.00'));
});
