import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { answerWith } from '../../../test/network.ts';
import { show } from '../../../test/show.tsx';
import { RefundOrder } from './RefundOrder.tsx';

const order = {
  _id: '4',
  number: 1004,
  currency: 'USD',
  fulfilmentStatus: 'shipped',
  payments: [{ method: 'card' }],
  delivery: { price: 6, refunded: false },
  lines: [
    { _id: '7', name: 'Test Cable', price: 15, net: 33.75, tax: 6.75, quantity: 3, refunded: 1 },
    { _id: '8', name: 'Test Lever', price: 49, quantity: 1, refunded: 1 },
  ],
};

test('all that is left can be taken back for another amount, and is sent as it was quoted', async () => {
  const requests = answerWith({ amount: 20, toCard: 0, tax: 0, cancels: false });
  show(<RefundOrder order={order} />);
  await userEvent.click(screen.getByLabelText(/Settled another way/));
  await userEvent.type(screen.getByLabelText(/Another amount/), '20');
  await userEvent.click(screen.getByLabelText('Everything not refunded yet'));
  await userEvent.click(screen.getByText('Review refund'));
  expect(await screen.findByText(/you pay the customer yourself/)).toBeInTheDocument();
  await userEvent.click(screen.getByText('Refund $20.00'));
  await screen.findByText('Refund made');

  const body = {
    lines: [{ lineId: '7', quantity: 2 }],
    delivery: true,
    amount: 20,
    restock: false,
    offline: true,
    reason: '',
  };
  expect(requests.map((request) => [request.path, request.body])).toEqual([
    ['/api/order/4/refunds/quote', body],
    ['/api/order/4/refunds', body],
  ]);
});

test('an amount typed into the untouched form is money alone, and the order stands', async () => {
  const requests = answerWith({ amount: 5, tax: 0, cancels: false });
  show(<RefundOrder order={{ ...order, fulfilmentStatus: 'open' }} />);
  await userEvent.type(screen.getByLabelText(/Another amount/), '5.00{Enter}');
  expect(await screen.findByText(/The order stays open/)).toBeInTheDocument();
  expect(screen.getByLabelText(/Money only/)).toBeChecked();
  expect(screen.queryByText(/Test Cable/)).toBeNull();
  expect(requests[0].body).toEqual({ amount: 5, offline: false, reason: '' });
});

test('an amount with more decimals than the currency has is not sent', async () => {
  const requests = answerWith({});
  show(<RefundOrder order={order} />);
  await userEvent.type(screen.getByLabelText(/Another amount/), '1.299{Enter}');
  expect(await screen.findByText('Too many decimals for USD')).toBeVisible();
  expect(requests).toEqual([]);
});

test('a line is offered at what was paid for it, not at its list price', async () => {
  show(<RefundOrder order={order} />);
  await userEvent.click(screen.getByLabelText('Part of the order'));
  expect(screen.getByRole('group', { name: 'Test Cable' })).toHaveTextContent('Up to 2 × $13.50 paid');
});

test('a partly sent order refunds what is unsent, and does not restock what has left unless told to', async () => {
  const requests = answerWith({ amount: 15, toCard: 10, tax: 0, completes: true });
  const lines = [{ ...order.lines[0], refunded: 0, shipped: 1, ready: 1, waiting: 1 }];
  show(<RefundOrder order={{ ...order, fulfilmentStatus: 'open', lines }} />);
  await userEvent.click(screen.getByText('Review refund'));
  expect(await screen.findByText(/You pay the other \$5.00 yourself/)).toBeInTheDocument();
  expect(requests[0].body).toMatchObject({
    lines: [{ lineId: '7', quantity: 2 }],
    delivery: false,
    restock: true,
  });

  await userEvent.keyboard('{Escape}');
  await userEvent.click(screen.getByLabelText('Part of the order'));
  await userEvent.type(screen.getByLabelText('Sent (1)'), '1{Enter}');
  expect(await screen.findByText('Only those that were not sent')).toBeInTheDocument();
  expect(requests[1].body.lines).toEqual([{ lineId: '7', quantity: 1, returned: true }]);
  expect(requests[1].body).not.toHaveProperty('restock');
});

test('an order on account credits only what has left, and does not restock it unasked', async () => {
  const requests = answerWith({ amount: 13.5, toCard: 0, tax: 0, cancels: false });
  const lines = [{ ...order.lines[0], refunded: 0, shipped: 1, ready: 2, waiting: 0 }];
  show(<RefundOrder order={{ ...order, onAccount: true, fulfilmentStatus: 'open', payments: [], lines }} />);
  expect(screen.getByLabelText(/All that has been sent/)).toBeChecked();
  await userEvent.click(screen.getByText('Review refund'));
  expect(await screen.findByText('Credit $13.50')).toBeInTheDocument();
  expect(screen.getByText('1 × Test Cable')).toBeInTheDocument();
  expect(requests[0].body).toMatchObject({ restock: false });
});
