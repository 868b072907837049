import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { listUnits } from '@motorcycle-parts/shared/selling/orders/units';
import type { Return } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { isOpenReturn } from '@motorcycle-parts/shared/selling/returns/return-steps';
import { Alert, AlertTitle, Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useGetList } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import { When } from '../../platform/display/figures.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { nextStep, titleOf } from './ReturnStatus.tsx';

/** The order's open returns and withdrawals. Those that have ended show in its history. */
export function OpenReturns({ order }: { order: OrderDetail }): ReactNode {
  const query = useGetList<Row<Return>>(
    'returns',
    { filter: { orderId: order._id } },
    { enabled: order.events.some(({ type }) => type === 'withdrawn' || type === 'return_requested') },
  );
  if (query.error)
    return (
      <Box sx={{ mb: 2 }}>
        <Section title="Returns">
          <Pending query={query} />
        </Section>
      </Box>
    );
  return query.data?.filter(isOpenReturn).map((item) => (
    <Alert
      key={item._id}
      severity="warning"
      sx={{ mb: 2, border: 1, borderColor: 'warning.main', overflowWrap: 'anywhere' }}
    >
      <AlertTitle sx={{ fontWeight: 600 }}>
        <Link to={`/returns/${item._id}`} color="inherit" underline="always">
          {titleOf(item)}
        </Link>{' '}
        · <When at={item.createdAt} withTime />
      </AlertTitle>
      {item.withdrawal
        ? `${item.withdrawal.name} has withdrawn from this order.`
        : `${listUnits(item.lines)}.`}{' '}
      {nextStep(item, order)}
    </Alert>
  ));
}
