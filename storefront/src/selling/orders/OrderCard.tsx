import { formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { describeProgress, isUnderWay } from '@motorcycle-parts/shared/selling/orders/line-progress';
import type { Order, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement, ReactNode } from 'react';
import { FitBadge } from '../../catalogue/fitment/FitBadge.tsx';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import { RecordCard } from '../../platform/ui/RecordCard.tsx';
import { WaitNote } from '../waiting/WaitNote.tsx';
import { OrderStatus } from './OrderStatus.tsx';

interface Props {
  order: Order;
  lineAction?: (line: OrderLine) => ReactNode;
  /** What goes below the lines: totals and buttons. */
  children: ReactNode;
}

function Progress({ line, order }: { line: OrderLine; order: Order }): ReactElement {
  const words = describeProgress(line, order);
  return line.waiting > 0 ? (
    <WaitNote words={words} className="my-1" />
  ) : (
    <p className="my-1 text-sm font-semibold empty:hidden">{words}</p>
  );
}

export function OrderCard({ order, lineAction, children }: Props): ReactElement {
  const money = (amount: number): string => formatMoney(amount, order.currency);

  return (
    <RecordCard
      title={`Order #${order.number}`}
      detail={[formatDate(order.createdAt), order.reference].filter(Boolean).join(' · ')}
      status={<OrderStatus order={order} />}
    >
      <ul className="grid gap-4">
        {order.lines.map((line) => (
          <li key={line._id} className="flex items-start gap-4">
            {line.partId && <PartPicture img={line.img} sizes="80px" className="w-16 shrink-0 sm:w-20" />}
            <div className="grow wrap-anywhere">
              <p className="font-semibold">{line.name}</p>
              <div className="flex flex-wrap justify-between gap-x-4">
                <p className="text-steel-700">
                  {line.quantity} × {money(line.price)}
                  {line.refunded > 0 && ` · ${line.refunded} refunded`}
                </p>
                <p className="ml-auto">{money(line.total)}</p>
              </div>
              {isUnderWay(order) && <Progress line={line} order={order} />}
              <FitBadge fit={line.fit ?? undefined} bike={order.bike} className="my-1 text-sm" />
              {lineAction?.(line)}
            </div>
          </li>
        ))}
      </ul>
      <div className="border-t border-steel-100">{children}</div>
    </RecordCard>
  );
}
