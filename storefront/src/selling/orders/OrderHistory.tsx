import { formatDateTime } from '@motorcycle-parts/shared/platform/locale/locale';
import { EVENT_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { Panel } from '../../platform/ui/Panel.tsx';

export function OrderHistory({ order }: { order: OrderDetail }): ReactElement {
  const events = order.events.map((event, position) => ({ ...event, position }));
  return (
    <Panel title="History">
      <ol className="ml-1.5 pt-2">
        {events.map(({ type, note, at, position }) => (
          <li
            key={position}
            className="group relative border-l-2 border-steel-100 pb-4 pl-5 last:border-transparent last:pb-0"
          >
            <span className="absolute top-0 -left-[7px] size-3 rounded-full bg-steel-300 group-last:bg-mark" />
            <p className="mb-1 leading-3 font-semibold">{EVENT_LABELS[type]}</p>
            {note && <p className="text-sm wrap-anywhere">{note}</p>}
            <time dateTime={at} className="block text-sm text-steel-700">
              {formatDateTime(at)}
            </time>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
