import { formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import { isToCollect } from '@motorcycle-parts/shared/selling/orders/line-progress';
import type { OrderDetail, ShipmentRecord } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import {
  contentsOf,
  describeContents,
  shipmentName,
} from '@motorcycle-parts/shared/selling/shipments/parcel-contents';
import type { ReactElement, ReactNode } from 'react';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { Panel } from '../../platform/ui/Panel.tsx';

function isWhole({ shipments, lines }: OrderDetail): boolean {
  return shipments.length === 1 && lines.every(({ shipped, quantity }) => shipped === quantity);
}

function Shipment({ order, shipment }: { order: OrderDetail; shipment: ShipmentRecord }): ReactElement {
  const contents = isWhole(order) ? [] : contentsOf(order, shipment.lines);
  const { trackingNumber, trackingUrl } = shipment;
  return (
    <li className="wrap-anywhere">
      <p className="flex flex-wrap items-baseline justify-between gap-x-4">
        <span className="font-semibold">{shipmentName(order, shipment)}</span>
        <span className="text-sm text-steel-700">{formatDate(shipment.at)}</span>
      </p>
      {contents.map((content) => (
        <p key={content.line._id} className="text-steel-700">
          {describeContents([content])}
        </p>
      ))}
      {trackingNumber && (
        <p className="mt-2">
          <span className="text-steel-700">Tracking number</span> {trackingNumber}
        </p>
      )}
      {trackingUrl && (
        <a
          href={trackingUrl}
          target="_blank"
          rel="noopener noreferrer"
          className={buttonClass({ look: 'outline', small: true, className: 'mt-2' })}
        >
          Track your parcel
          <Icon name="arrow-top-right" />
        </a>
      )}
    </li>
  );
}

/** What has left the shop. Of an order that was collected all at once, its history says enough. */
export function Parcels({ order }: { order: OrderDetail }): ReactNode {
  const collects = isToCollect(order);
  if (order.shipments.length === 0 || (collects && isWhole(order))) return null;
  const title = collects ? 'Collected' : 'Shipped';
  return (
    <Panel title={order.fulfilmentStatus === 'open' ? `${title} so far` : title}>
      <ul className="grid gap-4 *:not-first:border-t *:not-first:border-steel-100 *:not-first:pt-4">
        {order.shipments.map((shipment) => (
          <Shipment key={shipment._id} order={order} shipment={shipment} />
        ))}
      </ul>
    </Panel>
  );
}
