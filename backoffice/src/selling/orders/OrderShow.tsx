import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { useRecord } from '../../platform/api/use-record.ts';
import { When } from '../../platform/display/When.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns } from '../../platform/layout/Section.tsx';
import { isGone, OutOfDate, Pending } from '../../platform/layout/States.tsx';
import { DeliveryCard } from '../delivery/DeliveryCard.tsx';
import { InvoicesCard } from '../invoices/InvoicesCard.tsx';
import { PaymentCard } from '../payments/PaymentCard.tsx';
import { Problems } from '../payments/Problems.tsx';
import { RefundsCard } from '../refunds/RefundsCard.tsx';
import { CustomerCard } from './CustomerCard.tsx';
import { FitWarning } from './FitWarning.tsx';
import { HistoryCard } from './HistoryCard.tsx';
import { LinesCard } from './LinesCard.tsx';
import { OrderActions } from './OrderActions.tsx';
import { FulfilmentBadge, PaymentBadge } from './OrderStatus.tsx';

const PARENT = { to: '/orders', label: 'All orders' };

export function OrderShow(): ReactElement {
  const query = useRecord<OrderDetail>('orders');
  const order = query.data;
  if (!order || isGone(query.error)) {
    return (
      <Page title="Order" parent={PARENT}>
        <Pending query={query} />
      </Page>
    );
  }

  return (
    <Page
      title={`Order #${order.number}`}
      parent={PARENT}
      actions={<OrderActions order={order} />}
      summary={
        <>
          <PaymentBadge order={order} /> <FulfilmentBadge order={order} />{' '}
          <When at={order.createdAt} withTime />
        </>
      }
    >
      <OutOfDate query={query} />
      <Problems order={order} />
      <FitWarning order={order} />
      <Columns
        side={
          <>
            <CustomerCard order={order} />
            <DeliveryCard order={order} />
            <InvoicesCard order={order} />
            <HistoryCard order={order} />
          </>
        }
      >
        <LinesCard order={order} />
        <PaymentCard order={order} />
        <RefundsCard order={order} />
      </Columns>
    </Page>
  );
}
