import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Packable } from '@motorcycle-parts/shared/selling/orders/parcel-schemas';
import type { Round } from '@motorcycle-parts/shared/selling/packing/packing-schemas';
import { Alert, AlertTitle, Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { ParcelBadges } from '../packing/ParcelBadges.tsx';

function TakeOut({ round, order }: { round: Round; order: Order }): ReactElement {
  return (
    <ActionButton
      size="small"
      label="Take out"
      aria-label={`Take out order #${order.number}`}
      remove={`sending/${round._id}/orders/${order._id}`}
      done={`Order #${order.number} taken out${round.labelled ? '. Its label is void' : ''}`}
    />
  );
}

/** Orders that must not go as they were picked. */
export function HeldOrders({ round }: { round: Round }): ReactNode {
  const held = round.orders.filter(({ parcel }) => parcel.problem);
  if (held.length === 0) return null;
  const entry = (order: Packable): Entry => ({
    key: order._id,
    title: (
      <Link to={`/orders/${order._id}`} color="inherit" underline="always">
        #{order.number}
      </Link>
    ),
    text: order.parcel.problem,
    aside: <TakeOut round={round} order={order} />,
  });
  return (
    <Alert role="note" severity="warning" sx={{ '& .MuiAlert-message': { flex: 1 } }}>
      <AlertTitle>Hold back {counted(held.length, 'parcel')}</AlertTitle>
      <Entries items={held} entry={entry} sx={{ mb: 1 }} />
      An order that you take out can join the next round, once it is ready.
    </Alert>
  );
}

export function RoundOrders({ round, orders }: { round: Round; orders: Packable[] }): ReactNode {
  if (orders.length === 0) return null;
  const entry = (order: Packable): Entry => {
    const units = sum(order.parcel.lines, ({ quantity }) => quantity);
    const title = (
      <>
        <Link to={`/orders/${order._id}`}>#{order.number}</Link> <ParcelBadges order={order} />
      </>
    );
    const detail = `${order.custName} · ${counted(units, 'unit')}`;
    return { key: order._id, title, detail, aside: <TakeOut round={round} order={order} /> };
  };
  return (
    <Section title="To ship">
      <Box sx={{ maxHeight: { lg: 640 }, overflowY: 'auto', m: -0.5, p: 0.5 }}>
        <Entries label="To ship" items={orders} entry={entry} />
      </Box>
    </Section>
  );
}
