import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { answerWith } from '../../../test/network.ts';
import { show } from '../../../test/show.tsx';
import { PaymentCard } from './PaymentCard.tsx';

const order = {
  _id: '4',
  currency: 'USD',
  grandTotal: 53,
  paymentStatus: 'unpaid',
  fulfilmentStatus: 'open',
  expiresAt: '2027-01-10T20:30:00Z',
};

test.each([true, false])('the owner is warned only while a card is being checked: %s', async (checking) => {
  answerWith({ timeZone: 'UTC' });
  show(<PaymentCard order={{ ...order, checkingPayment: checking }} />);
  await screen.findByText(/Jan 10, 2027/);
  expect(Boolean(screen.queryByText(/may have been charged/))).toBe(checking);
});
