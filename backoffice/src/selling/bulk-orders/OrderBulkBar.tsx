import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMinor, formatMoney, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { OrderBulk, OrderBulkReport } from '@motorcycle-parts/shared/selling/orders/order-bulk-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Packable } from '@motorcycle-parts/shared/selling/orders/parcel-schemas';
import { TENDER_LABELS, type Tender } from '@motorcycle-parts/shared/selling/payments/tenders';
import { TextField, Typography } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Can } from '../../people/roles/Can.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { BulkBar } from '../../platform/bulk/BulkBar.tsx';
import { BulkDialog } from '../../platform/bulk/BulkDialog.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { useWarehouse } from '../../platform/settings/use-shop.ts';
import { onlyTheseParcels } from '../packing/only-these-parcels.ts';
import { Slips } from '../packing/PackingSlip.tsx';
import { ParcelBadges } from '../packing/ParcelBadges.tsx';
import { PickList } from '../packing/PickList.tsx';
import { CurrencyWarning } from '../payments/CurrencyWarning.tsx';
import { PrintOrders } from './PrintOrders.tsx';

/** Orders from before a change of currency are added up apart. */
function totalOf(orders: Order[]): string {
  const totalIn = (currency: string): string =>
    formatMinor(
      sum(orders, (order) => (order.currency === currency ? toMinor(order.amountDue, currency) : 0)),
      currency,
    );
  return [...new Set(orders.map(({ currency }) => currency))].map(totalIn).join(' and ');
}

/** Only the orders of the preview are acted on, though others may have come to match the filter since. */
function only({ orders }: OrderBulkReport): Pick<OrderBulk, 'filter'> {
  return { filter: { id: orders.map(({ _id }) => _id) } };
}

function amountsOf({ orders }: OrderBulkReport): Record<string, number> {
  return Object.fromEntries(orders.map(({ _id, amountDue }) => [_id, amountDue]));
}

function entry({ _id, number }: Order, detail: string, aside: ReactNode): Entry {
  return { key: _id, title: `#${number}`, text: <Detail lines={1}>{detail}</Detail>, aside };
}

function due(order: Order): Entry {
  return entry(order, order.custName, formatMoney(order.amountDue, order.currency));
}

function PayOrders(): ReactElement {
  const [tender, setTender] = useState<Tender>('transfer');
  const describe = ({ orders }: OrderBulkReport): ReactElement => (
    <>
      <Typography>
        This records <strong>{totalOf(orders)}</strong> as received. Each order gets its invoice, and its
        customer a mail. This cannot be undone.
      </Typography>
      <CurrencyWarning />
      <TextField
        select
        label="Paid by"
        helperText="For the day's takings"
        value={tender}
        onChange={({ target }) => setTender(target.value as Tender)}
        slotProps={{ select: { native: true } }}
      >
        {Object.entries(TENDER_LABELS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </TextField>
      <Entries label="Preview" items={orders} entry={due} />
    </>
  );
  return (
    <BulkDialog<OrderBulkReport>
      create="orders/bulk"
      title={(words) => `Mark ${words} paid?`}
      request={{ action: 'pay' }}
      apply={(preview) => ({ ...only(preview), amounts: amountsOf(preview), tender })}
      describe={describe}
      confirm={(count) => `Mark ${counted(count, 'order')} paid`}
      done={(count) => `${counted(count, 'order')} marked paid`}
    />
  );
}

function parcel(order: Packable): Entry {
  return entry(order, `${order.custName} · ${order.delivery.name}`, <ParcelBadges order={order} />);
}

function describeShipments({ orders }: OrderBulkReport): ReactElement {
  return (
    <>
      <Typography>
        The parts are taken off the shelf and each customer is told by mail. This cannot be undone. A tracking
        number can be added on each order afterwards.
      </Typography>
      <Entries label="Preview" items={orders} entry={parcel} />
    </>
  );
}

const shipOrders = (
  <BulkDialog<OrderBulkReport>
    create="orders/bulk"
    title={(words) => `Ship ${words}?`}
    request={{ action: 'ship' }}
    apply={({ orders }) => onlyTheseParcels(orders)}
    describe={describeShipments}
    confirm={(count) => `Ship ${counted(count, 'order')}`}
    done={(count) => `${counted(count, 'order')} marked shipped`}
  />
);

const pickList = <PrintOrders title="Pick list" Sheets={PickList} button={() => 'Print'} />;
const slips = (
  <PrintOrders title="Packing slips" Sheets={Slips} button={(count) => `Print ${counted(count, 'slip')}`} />
);

export function OrderBulkBar(): ReactElement {
  const hasBins = useWarehouse();
  return (
    <BulkBar noun="order">
      <DialogButton label="Mark paid" size="small" opens={<PayOrders />} />
      <Can permission="orders.send">
        {hasBins && <DialogButton label="Print pick list" size="small" opens={pickList} />}
        <DialogButton label="Print packing slips" size="small" opens={slips} />
        <DialogButton label="Ship" size="small" opens={shipOrders} />
      </Can>
    </BulkBar>
  );
}
