import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { When } from '../../platform/display/When.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns } from '../../platform/layout/Section.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { DeliveryCard } from '../delivery/DeliveryCard.tsx';
import { InvoicesCard } from '../invoices/InvoicesCard.tsx';
import { FitWarning } from '../lines/FitWarning.tsx';
import { LinesCard } from '../lines/LinesCard.tsx';
import { PaymentCard } from '../payments/PaymentCard.tsx';
import { Problems } from '../payments/Problems.tsx';
import { RefundsCard } from '../refunds/RefundsCard.tsx';
import { CustomerCard } from './CustomerCard.tsx';
import { HistoryCard } from './HistoryCard.tsx';
import { OrderActions } from './OrderActions.tsx';
import { FulfilmentBadge, PaymentBadge } from './OrderStatus.tsx';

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
