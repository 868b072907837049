import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Packable } from '@motorcycle-parts/shared/selling/orders/parcel-schemas';
import { contentsOf, whatFollowed } from '@motorcycle-parts/shared/selling/shipments/parcel-contents';
import { Button } from '@mui/material';
import { type ReactElement, Suspense } from 'react';
import { Link as RouterLink, useSearchParams } from 'react-router-dom';
import { Page } from '../../platform/layout/Page.tsx';
import { type Asked, Loading, Notice, Pending } from '../../platform/layout/States.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { ALL_ORDERS } from '../lines/all-orders.ts';
import { PrintButton } from '../sheets/Sheet.tsx';
import { NextSlip, PackingSlip } from './PackingSlip.tsx';

/** A round keeps the parcel that it planned, also after a change has left the order with other parts. */
function isOutdated({ lines, parcel }: Packable): boolean {
  const planned = new Map(parcel.lines.map(({ lineId, quantity }) => [lineId, quantity]));
  const ready = lines.filter((line) => line.ready > 0);
  const differs = ready.length !== planned.size || ready.some((line) => line.ready !== planned.get(line._id));
  return parcel.problem !== '' && differs;
}

function SlipToCome({ query }: { query: Asked & { data?: Packable } }): ReactElement {
  if (!query.data) return <Pending query={query} />;
  if (query.data.parcel.lines.length === 0)
    return <Notice title="Nothing to pack" text="All that is left of this order waits for stock." />;
  if (isOutdated(query.data))
    return (
      <Notice
        title="Hold this parcel back"
        text={`${query.data.parcel.problem} Take the order out of its round to get a new slip.`}
      >
        <Button component={RouterLink} to="/sending">
          Go to Sending
        </Button>
      </Notice>
    );
  return <NextSlip order={query.data} />;
}

/** The slip of the shipment that the address names, or else of the next parcel, or else of the last. */
function SlipPage({ order }: { order: OrderDetail }): ReactElement {
  const named = useSearchParams()[0].get('shipment');
  const isOpen = order.fulfilmentStatus === 'open';
  const shipment =
    order.shipments.find(({ _id }) => _id === named) ?? (isOpen ? null : order.shipments.at(-1));
  const query = useOnly<Packable>(`orders/${order._id}/parcel`, undefined, {
    gcTime: 0,
    enabled: isOpen && !shipment,
  });
  const next = query.data;
  const hasSlip = shipment || (next && next.parcel.lines.length > 0 && !isOutdated(next));
  const parent = { to: `/orders/${order._id}`, label: `Order #${order.number}` };
  return (
    <Page isSheet title="Packing slip" parent={parent} actions={hasSlip && <PrintButton />}>
      <Suspense fallback={<Loading />}>
        {shipment && (
          <PackingSlip
            order={order}
            contents={contentsOf(order, shipment.lines)}
            follows={whatFollowed(order, shipment)}
            trackingNumber={shipment.trackingNumber}
          />
        )}
        {!shipment &&
          (isOpen ? (
            <SlipToCome query={query} />
          ) : (
            <Notice title="Nothing to pack" text="This order is cancelled." />
          ))}
      </Suspense>
    </Page>
  );
}

export function PackingSlipPage(): ReactElement {
  return (
    <ShowRecord<OrderDetail> waiting={{ title: 'Packing slip', parent: ALL_ORDERS }}>
      {(order) => <SlipPage order={order} />}
    </ShowRecord>
  );
}
