import { canMove } from '@motorcycle-parts/shared/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/orders/order-schemas';
import type { Account } from '@motorcycle-parts/shared/users/session';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useList } from '../api/use-list.ts';
import { paymentPath } from '../payments/payment-path.ts';
import { buttonClass } from '../ui/Button.tsx';
import { ShowMore } from '../ui/ShowMore.tsx';
import { Empty, Failed, Loading } from '../ui/States.tsx';
import { CancelOrder } from './CancelOrder.tsx';
import { OrderCard } from './OrderCard.tsx';

function OrderButtons({ order }: { order: Order }): ReactElement {
  const payable = canMove(order, 'pay');
  return (
    <div className="flex gap-2">
      {canMove(order, 'cancel') && <CancelOrder order={order} />}
      <Link
        to={paymentPath(order._id)}
        className={buttonClass({ look: payable ? 'primary' : 'quiet', small: true, className: 'min-w-20' })}
      >
        {payable ? 'pay' : 'Details'}
      </Link>
    </div>
  );
}

export function MyOrders({ account: { email } }: { account: Account }): ReactElement {
  const list = useList<Order>({
    name: 'orders',
    path: `/order?${new URLSearchParams({ email })}`,
    pageSize: 20,
  });
  const { items, error, reload } = list;

  if (!items) {
    return error ? (
      <Failed title="Your orders could not be loaded" error={error} retry={reload} />
    ) : (
      <Loading />
    );
  }
  if (items.length === 0) {
    return (
      <Empty title="No orders yet" text="When you order a part, you can follow it and settle up here.">
        <a href="/purchase" className={buttonClass()}>
          Browse parts
        </a>
      </Empty>
    );
  }
  return (
    <>
      <div className="grid gap-5">
        {items.map((order) => (
          <OrderCard key={order._id} order={order}>
            <OrderButtons order={order} />
          </OrderCard>
        ))}
      </div>
      <ShowMore list={list} noun="orders" />
    </>
  );
}
