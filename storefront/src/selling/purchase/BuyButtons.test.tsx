import { api } from '@motorcycle-parts/shared/platform/api/client';
import { render, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { addPart, expireSignIn, fill, press, signInAsCustomer } from '../../../test/helpers.ts';
import { adoptBike } from '../../catalogue/garage/adopt-bike.ts';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { PartOffer } from './PartOffer.tsx';

const BIKE = { make: 'Honda', model: 'CB500', year: 2001 };

async function fillOrder(bike) {
  const account = await signInAsCustomer();
  const part = await addPart();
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
