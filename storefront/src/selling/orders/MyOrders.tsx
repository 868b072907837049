import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BrowseLink } from '../../catalogue/parts/BrowseLink.tsx';
import { ShowMore } from '../../platform/api/ShowMore.tsx';
import { useList } from '../../platform/api/use-list.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Awaited, Empty } from '../../platform/ui/States.tsx';
import { OrderButtons } from './OrderButtons.tsx';
import { OrderCard } from './OrderCard.tsx';
import { totalLabel } from './OrderTotals.tsx';
import { orderPath } from './order-paths.ts';

export function MyOrders({ account: { email } }: { account: Account }): ReactElement {
  const list = useList<Order>({
    name: 'orders',
    path: `/order?${new URLSearchParams({ email })}`,
    pageSize: 20,
  });
  const { items, error, reload } = list;

  if (!items) return <Awaited title="Your orders could not be loaded" error={error} retry={reload} />;
  if (items.length === 0) {
    return (
      <Empty title="No orders yet" text="When you order a part, you can follow it and settle up here.">
        <BrowseLink />
      </Empty>
    );
  }
  return (
    <>
      <div className="grid gap-5">
        {items.map((order) => (
          <OrderCard key={order._id} order={order}>
            <div className="flex flex-wrap items-center justify-between gap-3">
              <p>
                <span className="mr-1 text-steel-700">{totalLabel(order)}</span>{' '}
                <span className="title text-2xl">{formatMoney(order.grandTotal, order.currency)}</span>
              </p>
              <OrderButtons order={order}>
                <Link to={orderPath(order._id)} className={buttonClass({ look: 'quiet', small: true })}>
                  Details
                </Link>
              </OrderButtons>
            </div>
          </OrderCard>
        ))}
      </div>
      <ShowMore list={list} noun="orders" />
    </>
  );
}
