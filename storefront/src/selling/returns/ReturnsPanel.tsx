import { formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { OrderReturns } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { handOnFocus } from '../../platform/browser/hand-on-focus.ts';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Panel } from '../../platform/ui/Panel.tsx';
import type { OrderCalls } from './order-calls.ts';
import { ReturnForm } from './ReturnForm.tsx';
import { ReturnState } from './ReturnState.tsx';

/** Shows the order's returns and withdrawals, and offers a return while there is something to send back. */
export function ReturnsPanel({ order, calls }: { order: OrderDetail; calls: OrderCalls }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const isOffered = Boolean(useShopInfo().data?.returnDays) && order.lines.some(({ shipped }) => shipped > 0);
  const hasAny = order.events.some(({ type }) => type === 'return_requested' || type === 'withdrawn');
  const { data } = useQuery(
    {
      queryKey: ['orders', 'returns', order._id],
      queryFn: () => calls.api<OrderReturns>(`/order/${order._id}/returns`),
      enabled: isOffered || hasAny,
    },
    getQueryClient(),
  );
  const mayAsk = isOffered && Boolean(data?.returnable.length);
  if (!data || (!mayAsk && data.returns.length === 0)) return null;

  return (
    <Panel title="Returns">
      <div className="grid gap-5 divide-y divide-steel-100 *:not-last:pb-5">
        {data.returns.map((item) => (
          <ReturnState key={item._id} item={item} order={order} calls={calls} />
        ))}
        {mayAsk && (
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p className="text-steel-700">
              Something not right?{data.until && ` You can ask until ${formatDate(data.until)}.`}
            </p>
            <Button ref={handOnFocus} look="outline" small onClick={() => setAsking(true)}>
              Return parts
            </Button>
          </div>
        )}
      </div>
      {isAsking && (
        <ReturnForm
          order={order}
          returnable={data.returnable}
          calls={calls}
          onClose={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}
