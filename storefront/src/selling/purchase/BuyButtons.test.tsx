import { api } from '@motorcycle-parts/shared/platform/api/client';
import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { addPart, expireSignIn, fill, press, signInAsCustomer } from '../../../test/helpers.ts';
import { adoptBike } from '../../catalogue/garage/adopt-bike.ts';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { PartOffer } from './PartOffer.tsx';

const BIKE = { make: 'Honda', model: 'CB500', year: 2001 };

async function fillOrder(bike, fields) {
  const account = await signInAsCustomer();
  const part = await addPart(fields);
  adoptBike(bike);
  render(<PartOffer part={part} bike={null} />);
  await press('buy now');
  await screen.findByRole('dialog');
  await fill({ Phone: '555 0100' });
  return { account, part };
}

test("an order from a part's page gives the verdict for the chosen bike, and records that bike", async () => {
  const { account } = await fillOrder(BIKE);
  await within(screen.getByRole('dialog')).findByText('No fitment data for your 2001 Honda CB500');
  await press('Place Order');
  await screen.findByRole('link', { name: 'pay now' });
  expect(await api(`/order?email=${account.email}`)).toMatchObject([{ bike: BIKE }]);
});

test('a sign-in that expires over the order form leads to the login, and back to the form', async () => {
  const { part } = await fillOrder(null);
  await expireSignIn();
  await press('Place Order');
  await waitFor(() => expect(leaveFor).toHaveBeenCalledWith(`/login?from=%2Fparts%2F${part.slug}%23buy`));
});

test('a sale and the breaks that beat it are shown, and the order form charges the lowest', async () => {
  const breaks = [
    { quantity: 3, price: 9 },
    { quantity: 5, price: 6.5 },
  ];
  const { account } = await fillOrder(null, { price: 10, maxqty: 20, sale: { price: 7.95 }, breaks });
  const form = screen.getByRole('dialog');
  expect(screen.getByText('Save 20%')).toBeInTheDocument();
  expect(form).toHaveTextContent('$7.95 was $10.00 per unit');
  expect(within(form).getByLabelText('Quantity prices')).toHaveTextContent(
    /^From 1 \$7.95 eachFrom 5 \$6.50 each$/,
  );
  await userEvent.clear(within(form).getByLabelText('Quantity'));
  await userEvent.paste('5');
  expect(screen.getByLabelText('Total price')).toHaveValue('$32.50');
  await press('Place Order');
  await screen.findByRole('link', { name: 'pay now' });
  expect(await api(`/order?email=${account.email}`)).toMatchObject([{ totalPrice: 32.5 }]);
});
