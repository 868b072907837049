import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { OrderDetail, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { partsOnSale } from '../../catalogue/parts/parts-on-sale.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { ReturnsPanel } from '../returns/ReturnsPanel.tsx';
import { Parcels } from '../shipments/Parcels.tsx';
import { WithdrawLink } from '../withdrawals/WithdrawLink.tsx';
import { BillingSummary } from './BillingSummary.tsx';
import { DeliverySummary } from './DeliverySummary.tsx';
import { isGuestPage } from './guest-token.ts';
import { InvoiceLinks } from './InvoiceLinks.tsx';
import { OrderAgain } from './OrderAgain.tsx';
import { OrderButtons } from './OrderButtons.tsx';
import { OrderCard } from './OrderCard.tsx';
import { OrderHistory } from './OrderHistory.tsx';
import { OrderParcels } from './OrderParcels.tsx';
import { OrderRefunds } from './OrderRefunds.tsx';
import { OrderTotals } from './OrderTotals.tsx';
import { orderApi, reloadOrders } from './order-query.ts';
import { WithOrder } from './WithOrder.tsx';

function reviewLink({ partId, name }: OrderLine): ReactElement {
  return (
    <Link
      to={`/dashboard/${DASHBOARD_ROUTES.addReview}?${new URLSearchParams({ part: partId })}`}
      aria-label={`Review this part: ${name}`}
      className="link text-sm"
    >
      Review this part
    </Link>
  );
}

function Details({ order }: { order: OrderDetail }): ReactElement {
  const ids = order.lines.flatMap(({ partId }) => partId || []);
  const mayReview = order.invoiced && !isGuestPage();
  const { data: onSale = [] } = useQuery(
    { queryKey: ['parts', 'on sale', ids], queryFn: () => partsOnSale(ids), enabled: mayReview },
    getQueryClient(),
  );
  const canReview = ({ partId }: OrderLine): boolean => mayReview && onSale.some(({ _id }) => _id === partId);

  return (
    <div className="grid items-start gap-6 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <div className="grid gap-6">
        <Parcels order={order} />
        <OrderCard order={order} lineAction={(line) => canReview(line) && reviewLink(line)}>
          <OrderTotals order={order} />
          <div className="mt-5 flex justify-end">
            <OrderButtons order={order}>
              <OrderAgain order={order} />
            </OrderButtons>
          </div>
        </OrderCard>
        <OrderParcels order={order} />
        <ReturnsPanel order={order} calls={{ api: orderApi, reload: reloadOrders }} />
        <OrderRefunds order={order} />
      </div>
      <div className="grid gap-6">
        {order.fulfilmentStatus !== 'cancelled' && <DeliverySummary order={order} />}
        <BillingSummary order={order} />
        <InvoiceLinks order={order} />
        <WithdrawLink order={order} />
        <OrderHistory order={order} />
      </div>
    </div>
  );
}

export function OrderPage({ account }: { account?: Account }): ReactElement {
  return <WithOrder account={account}>{(order) => <Details order={order} />}</WithOrder>;
}
