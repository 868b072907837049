import { wholeNumber } from '@motorcycle-parts/shared/platform/api/fields';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order, OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { BooleanInput, TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { type Described, FigureInput, MoneyInput, RadioInput } from '../../platform/forms/inputs.tsx';
import { follows } from '../../platform/forms/validation.ts';
import { Panel } from '../../platform/layout/Section.tsx';
import { linesLeft } from '../lines/lines-left.ts';
import { hasDeliveryLeft, type RefundValues, unitsKey } from './refund-values.ts';

const SCOPES: Described<RefundValues['scope']>[] = [
  { id: 'all', name: 'Everything that is left' },
  { id: 'some', name: 'Part of the order' },
  { id: 'money', name: 'Money only', text: 'Such as goodwill. The order and its parts stay as they are.' },
];

const INSTEAD = 'Instead of their price. With 0 the parts come off the order and no money goes back.';

function UnitInputs({ order }: { order: Order }): ReactElement {
  const { currency, delivery } = order;
  const withTax = !order.taxIncluded && order.tax > 0 ? ', and its tax' : '';
  return (
    <Panel>
      {linesLeft(order).map(({ _id, name, net, tax, quantity, left }) => (
        <Stack key={_id} role="group" aria-label={name} direction="row" sx={{ alignItems: 'center', gap: 2 }}>
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Clamp lines={3}>{name}</Clamp>
            <Detail>
              Up to {left} × {formatMoney((net + tax) / quantity, currency)} paid
            </Detail>
          </Box>
          <FigureInput
            source={`units.${unitsKey(_id)}`}
            label="Units"
            validate={(units: string) => follows(wholeNumber(0, left))(units.trim() || 0)}
            sx={{ width: 90 }}
          />
        </Stack>
      ))}
      {hasDeliveryLeft(order) && (
        <BooleanInput
          source="delivery"
          label={`The delivery charge of ${formatMoney(delivery.price, currency)}${withTax}`}
        />
      )}
    </Panel>
  );
}

function AmountInput({ currency }: { currency: string }): ReactElement {
  const { setValue } = useFormContext();
  const [scope, amount] = useWatch({ name: ['scope', 'amount'] });
  const isMoney = scope === 'money';

  // An amount typed into the untouched form means that much money, and must not cancel the whole order.
  function chooseMoney(): void {
    if (scope === 'all' && !amount) setValue('scope', 'money', { shouldDirty: true });
  }

  return (
    <MoneyInput
      currency={currency}
      source="amount"
      label={isMoney ? `Amount (${currency})` : `Another amount (${currency}, optional)`}
      helperText={isMoney ? 'With any tax in it.' : INSTEAD}
      onChange={chooseMoney}
    />
  );
}

export function RefundInputs({ order }: { order: OrderDetail }): ReactElement {
  const scope = useWatch({ name: 'scope' });
  const restockHint =
    order.fulfilmentStatus === 'open'
      ? 'Switch it off if they are damaged or missing: they are then written off.'
      : 'Switch it on if they have come back and can be sold again.';
  return (
    <>
      <RadioInput source="scope" label="What to refund" choices={SCOPES} />
      {scope === 'some' && <UnitInputs order={order} />}
      {scope !== 'money' && linesLeft(order).length > 0 && (
        <BooleanInput source="restock" label="Put the parts back on sale" helperText={restockHint} />
      )}
      <AmountInput currency={order.currency} />
      <TextInput source="reason" label="Reason (optional)" helperText="The customer sees it." />
      {order.payment?.method === 'card' && (
        <BooleanInput
          source="offline"
          label="Settled another way"
          helperText="You pay it back in cash or by transfer, and nothing goes to the card."
        />
      )}
    </>
  );
}
