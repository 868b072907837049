import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ResourceContext } from 'react-admin';
import { expect, test } from 'vitest';
import { answerWith } from '../../../test/network.ts';
import { show } from '../../../test/show.tsx';
import { OrderActions } from './OrderActions.tsx';

const order = {
  _id: '4',
  number: 1004,
  grandTotal: 59.97,
  currency: 'USD',
  paymentStatus: 'unpaid',
  fulfilmentStatus: 'open',
  held: false,
  refundedTotal: 0,
  delivery: { address: null },
  lines: [{ ready: 1 }],
};

const buttons = () => screen.getAllByRole('button').map((button) => button.textContent);

test.each([
  [{}, ['Record payment', 'Hold', 'Cancel order', 'Delete']],
  [{ held: true }, ['Record payment', 'Release hold', 'Cancel order', 'Delete']],
  [{ fulfilmentStatus: 'cancelled' }, ['Reinstate', 'Delete']],
  [{ paymentStatus: 'paid', lines: [{ ready: 0, waiting: 1 }] }, ['Refund']],
  [{ paymentStatus: 'paid', amountDue: 5 }, ['Record payment', 'Refund']],
  [{ paymentStatus: 'paid' }, ['Ship', 'Mark collected', 'Refund']],
  [{ paymentStatus: 'paid', fulfilmentStatus: 'collected' }, ['Refund', 'Delete']],
  [{ paymentStatus: 'refunded', fulfilmentStatus: 'cancelled', refundedTotal: 59.97 }, ['Delete']],
  [{ onAccount: true, invoiced: false }, ['Ship', 'Mark collected', 'Cancel order', 'Delete']],
  [
    { onAccount: true, invoiced: true, amountDue: 5 },
    ['Ship', 'Mark collected', 'Cancel the rest', 'Refund'],
  ],
  [{ onAccount: true, invoiced: true, amountDue: 5, fulfilmentStatus: 'shipped' }, ['Refund']],
])('an order with %j offers %j', async (state, labels) => {
  show(
    <ResourceContext value="orders">
      <OrderActions order={{ ...order, ...state }} />
    </ResourceContext>,
  );
  await waitFor(() => expect(buttons()).toEqual(labels));
});

test('staff hand over an order, but neither refund nor delete it', async () => {
  const paid = { ...order, paymentStatus: 'paid' };
  show(
    <ResourceContext value="orders">
      <OrderActions order={paid} />
      <OrderActions order={{ ...paid, fulfilmentStatus: 'collected' }} />
    </ResourceContext>,
    { role: 'staff' },
  );
  await waitFor(() => expect(buttons()).toEqual(['Ship', 'Mark collected']));
});

test('a payment is recorded with its amount, after a stray click beside the dialog', async () => {
  const requests = answerWith({ currency: 'USD', currencyLocked: false, chosen: [] });
  show(
    <ResourceContext value="orders">
      <OrderActions order={{ ...order, amountDue: 59.97 }} />
    </ResourceContext>,
  );
  await userEvent.click(screen.getByText('Record payment'));
  expect(await screen.findByRole('note')).toHaveTextContent("locks the shop's currency as USD");
  await userEvent.click(screen.getByRole('dialog').parentElement);
  await userEvent.type(screen.getByLabelText('Reference (optional)'), 'R1{Enter}');

  expect(await screen.findByText('Payment recorded')).toBeVisible();
  expect(requests.filter(({ method }) => method === 'POST')).toMatchObject([
    { path: '/api/order/4/payments', body: { method: 'offline', amount: 59.97, reference: 'R1' } },
  ]);
});
