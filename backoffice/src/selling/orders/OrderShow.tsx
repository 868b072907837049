import { EVENT_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order, OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Link as MuiLink, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-admin';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { listAddress } from '../../platform/lists/filters.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { COLOURS } from '../../platform/theme/colours.ts';
import { CorrectPhone } from '../delivery/corrections.tsx';
import { DeliveryCard } from '../delivery/DeliveryCard.tsx';
import { InvoicesCard } from '../invoices/InvoicesCard.tsx';
import { FitWarning } from '../lines/FitWarning.tsx';
import { LinesCard } from '../lines/LinesCard.tsx';
import { PaymentCard } from '../payments/PaymentCard.tsx';
import { Problems } from '../payments/Problems.tsx';
import { RefundsCard } from '../refunds/RefundsCard.tsx';
import { OrderActions } from './OrderActions.tsx';
import { FulfilmentBadge, PaymentBadge } from './OrderStatus.tsx';

const timeline = {
  '&& > li': { position: 'relative', p: '0 0 14px 24px', border: 0 },
  '& li::before, & li::after': { content: '""', position: 'absolute', bgcolor: COLOURS.lightSteel },
  '& li::before': { left: 0, top: 6, width: 10, height: 10, borderRadius: '50%' },
  '& li::after': { left: 4, top: 20, bottom: -2, width: 2, opacity: 0.5 },
  '&& li:last-of-type': { pb: 0, '&::before': { bgcolor: COLOURS.racing }, '&::after': { display: 'none' } },
};

function entry({ type, note, by, at }: OrderDetail['events'][number]): Entry {
  return { key: `${at} ${type} ${note}`, title: EVENT_LABELS[type], text: note, at, detail: by };
}

function HistoryCard({ order }: { order: OrderDetail }): ReactElement {
  return (
    <Section title="History">
      <Entries items={order.events} entry={entry} sx={timeline} />
    </Section>
  );
}

function CustomerCard({ order }: { order: Order }): ReactElement {
  // An address may hold ? and &, which would otherwise add recipients or text to the mail.
  const mailbox = encodeURIComponent(order.email).replace('%40', '@');
  const dialled = order.phone.replace(/[^\d+]/g, '');
  return (
    <Section title="Customer">
      <Stack
        spacing={0.5}
        sx={{ alignItems: 'flex-start', overflowWrap: 'anywhere', '& a': { fontWeight: 400 } }}
      >
        <Typography sx={{ fontWeight: 600 }}>{order.custName}</Typography>
        {order.email && <MuiLink href={`mailto:${mailbox}`}>{order.email}</MuiLink>}
        {order.phone && <MuiLink href={`tel:${dialled}`}>{order.phone}</MuiLink>}
      </Stack>
      {order.userId ? (
        <Link to={listAddress('orders', { userId: order.userId })} variant="body2">
          All orders of this customer
        </Link>
      ) : (
        <Detail>No account</Detail>
      )}
      {canMove(order, 'correctPhone') && (
        <DialogButton label="Correct phone" size="small" opens={<CorrectPhone order={order} />} />
      )}
    </Section>
  );
}

const ALL_ORDERS = { to: '/orders', label: 'All orders' };

function orderPage(order: OrderDetail): ReactElement {
  const summary = (
    <>
      <PaymentBadge order={order} /> <FulfilmentBadge order={order} /> <When at={order.createdAt} withTime />
    </>
  );
  const side = (
    <>
      <CustomerCard order={order} />
      <DeliveryCard order={order} />
      <InvoicesCard order={order} />
      <HistoryCard order={order} />
    </>
  );
  return (
    <Page
      title={`Order #${order.number}`}
      parent={ALL_ORDERS}
      summary={summary}
      actions={<OrderActions order={order} />}
    >
      <Problems order={order} />
      <FitWarning order={order} />
      <Columns side={side}>
        <LinesCard order={order} />
        <PaymentCard order={order} />
        <RefundsCard order={order} />
      </Columns>
    </Page>
  );
}

export function OrderShow(): ReactElement {
  return <ShowRecord waiting={{ title: 'Order', parent: ALL_ORDERS }}>{orderPage}</ShowRecord>;
}
