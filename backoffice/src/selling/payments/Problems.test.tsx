import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { answerWith } from '../../../test/network.ts';
import { show } from '../../../test/show.tsx';
import { Problems } from './Problems.tsx';

const at = '2027-01-31T12:00:00Z';
const problems = [
  { _id: '1', kind: 'refund_failed', message: 'The card is closed.', at, resolved: true },
  { _id: '2', kind: 'dispute', message: 'The customer disputes it.', at, resolved: false },
];

test('an open problem can be checked with Stripe and marked as dealt with', async () => {
  const requests = answerWith({ stripe: { publishableKey: 'pk_test_1' } });
  show(<Problems order={{ _id: '4', problems }} />);
  expect(await screen.findByRole('alert')).toHaveTextContent(/Dispute.*The customer disputes it/);

  await userEvent.click(await screen.findByText('Check with Stripe'));
  await screen.findByText('Up to date with Stripe');
  await userEvent.click(await screen.findByText('Dealt with'));
  await userEvent.click(within(screen.getByRole('dialog')).getByText('Dealt with'));
  await screen.findByText('Problem marked as dealt with');
  expect(requests.filter(({ method }) => method === 'POST').map(({ path }) => path)).toEqual([
    '/api/order/4/payments/check',
    '/api/order/4/problems/2/resolve',
  ]);
});

test('staff see a problem, but cannot settle it', async () => {
  answerWith({});
  show(<Problems order={{ _id: '4', problems }} />, { role: 'staff' });
  expect(await screen.findByText('Ask a manager to deal with it.')).toBeVisible();
  expect(screen.queryByRole('button')).toBeNull();
});
