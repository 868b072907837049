import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { Order, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { describeContents, stillToSend } from '@motorcycle-parts/shared/selling/shipments/parcel-contents';
import {
  type NewShipment,
  newShipmentSchema,
} from '@motorcycle-parts/shared/selling/shipments/shipment-schemas';
import { Alert, Typography } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { BooleanInput, TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { FigureInput } from '../../platform/forms/inputs.tsx';
import { goesOutFree } from '../lines/lines-left.ts';
import { UnitsRow, unitsKey, upTo } from '../lines/UnitsRow.tsx';
import { StoppedAccount } from '../payments/OnAccount.tsx';

interface Props {
  order: Order;
  kind: NewShipment['kind'];
}

interface Values {
  isPart: boolean;
  /** By `unitsKey`, as typed. */
  units: Record<string, string>;
  trackingNumber: string;
  trackingUrl: string;
}

function UnitsInput({ line }: { line: OrderLine }): ReactElement {
  return (
    <UnitsRow name={line.name} detail={`${formatCount(line.ready)} ready`}>
      <FigureInput source={`units.${unitsKey(line._id)}`} label="Units" validate={upTo(line.ready)} />
    </UnitsRow>
  );
}

function Contents({ order }: { order: Order }): ReactElement {
  const isPart = useWatch({ name: 'isPart' });
  const ready = order.lines.filter((line) => line.ready > 0);
  const waiting = order.lines
    .filter((line) => line.waiting > 0)
    .map((line) => ({ line, quantity: line.waiting }));
  return (
    <>
      {waiting.length > 0 && (
        <Alert severity={order.parcels === 'one' ? 'warning' : 'info'}>
          The order stays open for {describeContents(waiting)}.
          {order.parcels === 'one' && ' The customer asked to get everything at once.'}
        </Alert>
      )}
      {isPart ? (
        ready.map((line) => <UnitsInput key={line._id} line={line} />)
      ) : (
        <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
          {describeContents(ready.map((line) => ({ line, quantity: line.ready })))}
        </Typography>
      )}
      {sum(ready, (line) => line.ready) > 1 && <BooleanInput source="isPart" label="Only some of these" />}
    </>
  );
}

const trackingInputs = (
  <>
    <TextInput autoFocus source="trackingNumber" label="Tracking number (optional)" />
    <TextInput
      source="trackingUrl"
      type="url"
      label="Tracking link (optional)"
      placeholder="https://"
      helperText="Leave it empty to use the delivery method's tracking address."
    />
  </>
);

/** Ships what is ready, or hands it over the counter. */
export function ShipOrder({ order: latest, kind }: Props): ReactElement {
  // Units that arrive while the dialog is open are not in the box.
  const [order] = useState(latest);
  const isShipped = kind === 'shipped';
  const units = Object.fromEntries(order.lines.map((line) => [unitsKey(line._id), String(line.ready)]));

  function toRequest({ isPart, units: typed, ...tracking }: Values): object {
    const lines = order.lines.map((line) => ({
      lineId: line._id,
      quantity: isPart ? Number(typed[unitsKey(line._id)] ?? 0) : line.ready,
    }));
    return { ...tracking, kind, lines: lines.filter(({ quantity }) => quantity !== 0) };
  }

  return (
    <FormDialog<Values, NewShipment, unknown>
      title={isShipped ? `Ship order #${order.number}` : 'Has the customer collected the parts?'}
      submit={`Mark ${kind}`}
      schema={newShipmentSchema}
      values={{ isPart: false, units, trackingNumber: '', trackingUrl: '' }}
      transform={toRequest}
      create={`orders/${order._id}/shipments`}
      once={() => ['shipment', order._id]}
      done={(_, { lines }) =>
        `${stillToSend(order, lines).length > 0 ? 'Part of the order' : 'Order'} marked ${kind}`
      }
    >
      {isShipped && !order.delivery.address && (
        <Alert severity="warning">This order is for collection, and has no address.</Alert>
      )}
      <StoppedAccount order={order} />
      {goesOutFree(order) && (
        <Alert severity="warning">All of the money has gone back, so these parts go out free.</Alert>
      )}
      <Contents order={order} />
      <Typography>
        The parts are taken off the shelf{isShipped && order.email && ' and the customer is told by mail'}.
        {order.onAccount && ' They are invoiced to the account.'} This cannot be undone.
      </Typography>
      {isShipped && trackingInputs}
    </FormDialog>
  );
}
