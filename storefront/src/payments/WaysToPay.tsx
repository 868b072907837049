import type { Order } from '@motorcycle-parts/shared/orders/order-schemas';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { queryClient } from '../api/query-client.ts';
import { fetchShopInfo } from '../settings/shop-info.ts';
import { formatDate } from '../ui/dates.ts';
import { Failed, Loading } from '../ui/States.tsx';

/** One section for each way in which the shop takes money. */
export function WaysToPay({ order }: { order: Order }): ReactElement {
  const {
    data: shop,
    error,
    refetch,
  } = useQuery({ queryKey: ['settings'], queryFn: fetchShopInfo }, queryClient);
  if (!shop) {
    return error ? (
      <Failed title="The ways to pay could not be loaded" error={error} retry={refetch} />
    ) : (
      <Loading />
    );
  }

  return (
    <section className="panel min-w-0 border-t-4 border-t-racing">
      <h2 className="title text-2xl">How to pay</h2>
      <p className="mt-3 text-lg whitespace-pre-line">{shop.paymentInstructions}</p>
      <p className="mt-5 flex items-center justify-between gap-4 rounded bg-paper px-4 py-3">
        Your order number <strong className="title text-2xl">{order.number}</strong>
      </p>
      {order.expiresAt && !order.held && (
        <p className="mt-4 text-sm text-steel-700">
          Your parts are set aside until {formatDate(order.expiresAt)}. After that, an order that is still not
          settled is cancelled.
        </p>
      )}
    </section>
  );
}
