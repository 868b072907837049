import { formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Refund } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type { ReactNode } from 'react';
import { Panel } from '../../platform/ui/Panel.tsx';

function progressOf({ status, method }: Refund): string {
  if (status === 'failed') return 'Did not go through. Please contact the shop';
  if (status !== 'succeeded') return 'On its way to your card';
  if (method === 'account') return 'Credited to your account';
  return method === 'card' ? 'Sent back to your card' : 'Paid back by the shop';
}

export function OrderRefunds({ order }: { order: OrderDetail }): ReactNode {
  // Goods can be taken off an order without any money going back.
  const refunds = order.refunds.filter(({ amount }) => amount > 0);
  if (refunds.length === 0) return null;
  return (
    <Panel title="Refunds">
      <ul className="grid gap-4">
        {refunds.map((refund) => (
          <li key={refund._id} className="flex justify-between gap-4">
            <div className="wrap-anywhere">
              <p className={`font-semibold ${refund.status === 'failed' ? 'text-danger' : ''}`}>
                {progressOf(refund)}
              </p>
              {refund.reason && <p>{refund.reason}</p>}
              <p className="text-sm text-steel-700">{formatDate(refund.at)}</p>
            </div>
            <p>{formatMoney(refund.amount, order.currency)}</p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
