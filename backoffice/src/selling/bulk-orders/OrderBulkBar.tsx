import { formatMinor, formatMoney, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { OrderBulk, OrderBulkReport } from '@motorcycle-parts/shared/selling/orders/order-bulk-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { Can } from '../../people/roles/Can.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { BulkBar, type Scope } from '../../platform/bulk/BulkBar.tsx';
import { BulkDialog } from '../../platform/bulk/BulkDialog.tsx';
import { PreviewItem, PreviewList } from '../../platform/bulk/PreviewList.tsx';
import { Badge } from '../../platform/display/Badge.tsx';
import { counted } from '../../platform/display/figures.ts';
import { FitBadge } from '../lines/FitWarning.tsx';
import { goesOutFree } from '../lines/lines-left.ts';
import type { BulkOrderProvider } from './bulk-order-provider.ts';
import { PrintSlips } from './PrintSlips.tsx';

/** Orders from before a change of currency are added up apart. */
function totalOf(orders: Order[]): string {
  const totalIn = (currency: string): string =>
    formatMinor(
      sum(orders, (order) => (order.currency === currency ? toMinor(order.grandTotal, currency) : 0)),
      currency,
    );
  return [...new Set(orders.map(({ currency }) => currency))].map(totalIn).join(' and ');
}

/** Only the orders of the preview are acted on, though others may have come to match the filter since. */
function only(orders: Order[]): OrderBulk['filter'] {
  return { id: orders.map(({ _id }) => _id) };
}

function describePayments({ orders }: OrderBulkReport): ReactElement {
  return (
    <>
      <Typography>
        This records <strong>{totalOf(orders)}</strong> as received in cash or by transfer. Each order gets
        its invoice, and its customer a mail. This cannot be undone.
      </Typography>
      <PreviewList>
        {orders.map(({ _id, number, custName, grandTotal, currency }) => (
          <PreviewItem key={_id} name={`#${number}`} detail={custName}>
            {formatMoney(grandTotal, currency)}
          </PreviewItem>
        ))}
      </PreviewList>
    </>
  );
}

function PayOrders({ scope: { filter, words } }: { scope: Scope }): ReactElement {
  const provider = useDataProvider<BulkOrderProvider>();

  function pay({ orders }: OrderBulkReport): Promise<OrderBulkReport> {
    const amounts = Object.fromEntries(orders.map(({ _id, grandTotal }) => [_id, grandTotal]));
    return provider.actOnOrders({ action: 'pay', filter: only(orders), amounts });
  }

  return (
    <BulkDialog
      title={`Mark ${words} paid?`}
      preview={() => provider.actOnOrders({ action: 'pay', filter, preview: true })}
      describe={describePayments}
      confirm={(count) => `Mark ${counted(count, 'order')} paid`}
      apply={pay}
      done={(count) => `${counted(count, 'order')} marked paid`}
    />
  );
}

function describeShipments({ orders }: OrderBulkReport): ReactElement {
  return (
    <>
      <Typography>
        The parts are taken off the shelf and each customer is told by mail. This cannot be undone. A tracking
        number can be added on each order afterwards.
      </Typography>
      <PreviewList>
        {orders.map((order) => (
          <PreviewItem
            key={order._id}
            name={`#${order.number}`}
            detail={`${order.custName} · ${order.delivery.name}`}
          >
            <FitBadge order={order} /> {goesOutFree(order) && <Badge tone="waiting">refunded</Badge>}
          </PreviewItem>
        ))}
      </PreviewList>
    </>
  );
}

function ShipOrders({ scope: { filter, words } }: { scope: Scope }): ReactElement {
  const provider = useDataProvider<BulkOrderProvider>();
  return (
    <BulkDialog
      title={`Ship ${words}?`}
      preview={() => provider.actOnOrders({ action: 'ship', filter, preview: true })}
      describe={describeShipments}
      confirm={(count) => `Ship ${counted(count, 'order')}`}
      apply={({ orders }) => provider.actOnOrders({ action: 'ship', filter: only(orders) })}
      done={(count) => `${counted(count, 'order')} marked shipped`}
    />
  );
}

function buttons(scope: Scope): ReactElement {
  return (
    <>
      <DialogButton label="Mark paid" size="small">
        <PayOrders scope={scope} />
      </DialogButton>
      <Can permission="orders.send">
        <DialogButton label="Print packing slips" size="small">
          <PrintSlips scope={scope} />
        </DialogButton>
        <DialogButton label="Ship" size="small">
          <ShipOrders scope={scope} />
        </DialogButton>
      </Can>
    </>
  );
}

export function OrderBulkBar(): ReactElement {
  return <BulkBar noun="order">{buttons}</BulkBar>;
}
