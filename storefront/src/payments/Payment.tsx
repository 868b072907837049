import { api } from '@motorcycle-parts/shared/api/client';
import { formatMoney } from '@motorcycle-parts/shared/money/money';
import { canMove } from '@motorcycle-parts/shared/orders/order-moves';
import type { OrderDetail } from '@motorcycle-parts/shared/orders/order-schemas';
import type { Account } from '@motorcycle-parts/shared/users/session';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { isRefusal, queryClient } from '../api/query-client.ts';
import { OrderCard } from '../orders/OrderCard.tsx';
import { buttonClass } from '../ui/Button.tsx';
import { Empty, Failed, Loading } from '../ui/States.tsx';
import { WaysToPay } from './WaysToPay.tsx';

const REVALIDATE_MS = 30_000;

function prompt(order: OrderDetail): string {
  if (canMove(order, 'pay')) {
    return `Please pay ${formatMoney(order.grandTotal, order.currency)} for order #${order.number}.`;
  }
  if (order.fulfilmentStatus === 'cancelled') return 'This order was cancelled, so there is nothing to pay.';
  return order.paid ? 'Thank you. We have received your payment.' : 'There is nothing to pay for this order.';
}

export function Payment({ account }: { account: Account }): ReactElement {
  const { id = '' } = useParams();
  const {
    data: order,
    error,
    refetch,
  } = useQuery(
    {
      queryKey: ['orders', account.email, id],
      queryFn: () => api<OrderDetail>(`/order/${encodeURIComponent(id)}`),
      refetchInterval: ({ state }) => (state.data && canMove(state.data, 'pay') ? REVALIDATE_MS : false),
    },
    queryClient,
  );

  if (error && isRefusal(error)) {
    return (
      <Empty title="Order not found" text="It may have been removed, or it belongs to another account.">
        <Link to="/dashboard" className={buttonClass()}>
          See your orders
        </Link>
      </Empty>
    );
  }
  if (!order) {
    return error ? (
      <Failed title="The order could not be loaded" error={error} retry={refetch} />
    ) : (
      <Loading />
    );
  }

  return (
    <>
      <p className="text-xl font-semibold">Hello, {order.custName}</p>
      <p aria-live="polite" className="mb-6 text-xl text-steel-700">
        {prompt(order)}
      </p>
      <div className="grid items-start gap-6 md:grid-cols-2">
        {canMove(order, 'pay') && <WaysToPay order={order} />}
        <OrderCard order={order} />
      </div>
    </>
  );
}
