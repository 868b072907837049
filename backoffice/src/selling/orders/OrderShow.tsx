import { EVENT_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { COLOURS } from '../../platform/theme/colours.ts';
import { DeliveryCard } from '../delivery/DeliveryCard.tsx';
import { InvoicesCard } from '../invoices/InvoicesCard.tsx';
import { ALL_ORDERS } from '../lines/all-orders.ts';
import { FitWarning } from '../lines/FitWarning.tsx';
import { LinesCard } from '../lines/LinesCard.tsx';
import { NotesCard } from '../notes/NotesCard.tsx';
import { CustomersNote } from '../packing/CustomersNote.tsx';
import { StoppedAccount } from '../payments/OnAccount.tsx';
import { PaymentCard } from '../payments/PaymentCard.tsx';
import { Problems } from '../payments/Problems.tsx';
import { RefundsCard } from '../refunds/RefundsCard.tsx';
import { OpenReturns } from '../returns/OpenReturns.tsx';
import { ShipmentsCard } from '../shipments/ShipmentsCard.tsx';
import { ParcelsCard } from '../waiting/ParcelsCard.tsx';
import { CustomerCard } from './CustomerCard.tsx';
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
      <ParcelsCard order={order} />
      <NotesCard resource="orders" id={order._id} />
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
      <StoppedAccount order={order} />
      <OpenReturns order={order} />
      <FitWarning order={order} />
      <CustomersNote order={order} />
      <Columns side={side}>
        <LinesCard order={order} />
        <ShipmentsCard order={order} />
        <PaymentCard order={order} />
        <RefundsCard order={order} />
      </Columns>
    </Page>
  );
}

export function OrderShow(): ReactElement {
  return <ShowRecord waiting={{ title: 'Order', parent: ALL_ORDERS }}>{orderPage}</ShowRecord>;
}
