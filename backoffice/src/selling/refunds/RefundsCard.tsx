import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Refund } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../../platform/display/Badge.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { METHOD_LABELS } from '../payments/PaymentCard.tsx';
import { describeUnits } from './refund-values.ts';

const STATUSES: Record<Refund['status'], { tone: Tone; children: string }> = {
  requested: { tone: 'waiting', children: 'waiting for Stripe' },
  pending: { tone: 'waiting', children: 'on its way' },
  succeeded: { tone: 'good', children: 'refunded' },
  failed: { tone: 'bad', children: 'failed' },
};

export function RefundsCard({ order }: { order: OrderDetail }): ReactNode {
  if (order.refunds.length === 0) return null;
  return (
    <Section title="Refunds">
      <Stack component="ul" spacing={2} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {order.refunds.map(({ _id, amount, status, method, lines, restock, reason, at }) => (
          <li key={_id}>
            <strong>{formatMoney(amount, order.currency)}</strong> <Badge {...STATUSES[status]} />
            {lines.length > 0 && (
              <Typography variant="body2">
                {describeUnits(order, lines)} ({restock ? 'restocked' : 'not restocked'})
              </Typography>
            )}
            {reason && <Typography variant="body2">{reason}</Typography>}
            <Detail>
              <When at={at} withTime />
              {amount > 0 && ` · ${METHOD_LABELS[method]}`}
            </Detail>
          </li>
        ))}
      </Stack>
    </Section>
  );
}
