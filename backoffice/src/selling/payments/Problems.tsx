import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { PROBLEM_LABELS } from '@motorcycle-parts/shared/selling/payments/problem-labels';
import { Alert, AlertTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { Can } from '../../people/roles/Can.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

const QUESTION = {
  title: 'Have you dealt with this?',
  content: "It leaves your payment problems and stays in the order's history. No money moves.",
  confirm: 'Dealt with',
};

export function CheckWithStripe({ orderId }: { orderId: string }): ReactNode {
  if (!useShop().stripe) return null;
  return (
    <ActionButton
      label="Check with Stripe"
      size="small"
      create={`orders/${orderId}/payments/check`}
      done="Up to date with Stripe"
    />
  );
}

/** The order's open payment problems. Those that are dealt with show only in its history. */
export function Problems({ order }: { order: OrderDetail }): ReactNode {
  return order.problems
    .filter(({ resolved }) => !resolved)
    .map(({ _id, kind, message, at }) => (
      <Alert key={_id} severity="error" sx={{ mb: 2, border: 1, borderColor: 'error.main' }}>
        <AlertTitle sx={{ fontWeight: 600 }}>
          {PROBLEM_LABELS[kind]} · <When at={at} withTime />
        </AlertTitle>
        {message}
        <Wrap sx={{ mt: 1.5 }}>
          <Can permission="orders.refund" otherwise={<strong>Ask a manager to deal with it.</strong>}>
            <ActionButton
              label="Dealt with"
              size="small"
              create={`orders/${order._id}/problems/${_id}/resolve`}
              done="Problem marked as dealt with"
              ask={QUESTION}
            />
          </Can>
          <CheckWithStripe orderId={order._id} />
        </Wrap>
      </Alert>
    ));
}
