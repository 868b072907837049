import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { PROBLEM_LABELS } from '@motorcycle-parts/shared/selling/payments/problem-labels';
import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { When } from '../../platform/display/When.tsx';
import { CheckWithStripe } from './CheckWithStripe.tsx';

/** Those that are dealt with stay in the order's history. */
export function Problems({ order }: { order: OrderDetail }): ReactNode {
  return order.problems
    .filter(({ resolved }) => !resolved)
    .map(({ _id, kind, message, at }) => (
      <Alert key={_id} severity="error" sx={{ mb: 2, border: 1, borderColor: 'error.main' }}>
        <AlertTitle sx={{ fontWeight: 600 }}>
          {PROBLEM_LABELS[kind]} · <When at={at} withTime />
        </AlertTitle>
        {message}
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, mt: 1.5 }}>
          <ActionButton
            size="small"
            run={() => api(`/order/${order._id}/problems/${_id}/resolve`, { method: 'POST' })}
            done="Problem marked as dealt with"
            confirm={{
              title: 'Have you dealt with this?',
              text: "It leaves your payment problems and stays in the order's history. No money moves.",
              yes: 'Dealt with',
            }}
          >
            Dealt with
          </ActionButton>
          <CheckWithStripe orderId={order._id} />
        </Stack>
      </Alert>
    ));
}
