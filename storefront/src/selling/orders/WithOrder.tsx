import { isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { getQueryClient, isMissing } from '../../platform/api/query-client.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Awaited, Empty } from '../../platform/ui/States.tsx';
import { isGuestPage } from './guest-token.ts';
import { orderApi } from './order-query.ts';

const REVALIDATE_MS = 30_000;

export function NotFound({ what }: { what: string }): ReactElement {
  if (isGuestPage()) {
    return (
      <Empty
        title="This link opens no order"
        text="Open the whole link from a mail about your order. If you have an account, log in."
      >
        <a href="/dashboard" className={buttonClass()}>
          Log in
        </a>
      </Empty>
    );
  }
  return (
    <Empty title={`${what} not found`} text="It may have been removed, or it belongs to another account.">
      <a href="/dashboard" className={buttonClass()}>
        See your orders
      </a>
    </Empty>
  );
}

interface Props {
  /** A guest has none. */
  account?: Account;
  children: (order: OrderDetail) => ReactNode;
}

/** Loads the order that the address names, and keeps it fresh while it awaits payment. */
export function WithOrder({ account, children }: Props): ReactNode {
  const { id = '' } = useParams();
  const { data, error, refetch } = useQuery(
    {
      queryKey: ['orders', 'one', id, account?.email],
      queryFn: () => orderApi<OrderDetail>(`/order/${encodeURIComponent(id)}`),
      refetchInterval: ({ state }) => (state.data && canMove(state.data, 'pay') ? REVALIDATE_MS : false),
    },
    getQueryClient(),
  );

  if (error && (isMissing(error) || (!account && isRefusal(error)))) return <NotFound what="Order" />;
  if (data) return children(data);
  return <Awaited title="The order could not be loaded" error={error} retry={refetch} />;
}
