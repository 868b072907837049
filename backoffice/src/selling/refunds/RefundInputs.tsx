import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { type FieldValues, useFormContext, useWatch } from 'react-hook-form';
import { Clamp } from '../../platform/display/Clamp.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { Field } from '../../platform/forms/Field.tsx';
import { CheckField, RadioField } from '../../platform/forms/Options.tsx';
import { atMost, between, filled, money, optional, VALUE_REQUIRED } from '../../platform/forms/validators.ts';
import { linesLeft } from '../orders/lines-left.ts';
import { hasDeliveryLeft, unitsKey } from './refund-values.ts';

const SCOPES = [
  { value: 'all', label: 'Everything that is left' },
  { value: 'some', label: 'Part of the order' },
  {
    value: 'money',
    label: 'Money only',
    text: 'Such as goodwill. The order and its parts stay as they are.',
  },
];

function UnitInputs({ order }: { order: OrderDetail }): ReactElement {
  const { currency, delivery } = order;
  return (
    <Stack sx={{ gap: 1, p: 2, borderRadius: 1, bgcolor: 'background.default' }}>
      {linesLeft(order).map(({ _id, name, price, left }) => (
        <Stack key={_id} role="group" aria-label={name} direction="row" sx={{ alignItems: 'center', gap: 2 }}>
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Clamp lines={3}>{name}</Clamp>
            <Detail>
              Up to {left} × {formatMoney(price, currency)}
            </Detail>
          </Box>
          <Field
            source={`units.${unitsKey(_id)}`}
            label="Units"
            keyboard="numeric"
            validate={optional(between(0, left))}
            sx={{ width: 90 }}
          />
        </Stack>
      ))}
      {hasDeliveryLeft(order) && (
        <CheckField
          source="delivery"
          label={`The delivery charge of ${formatMoney(delivery.price, currency)}`}
        />
      )}
    </Stack>
  );
}

function AmountInput({ currency }: { currency: string }): ReactElement {
  const { setValue } = useFormContext();
  const [scope, amount] = useWatch({ name: ['scope', 'amount'] });
  const moneyOnly = scope === 'money';
  // An amount typed into the untouched form means that much money, and must not cancel the whole order.
  const chooseMoney = (): void => {
    if (scope === 'all' && !amount) setValue('scope', 'money', { shouldDirty: true });
  };
  return (
    <Field
      source="amount"
      label={moneyOnly ? `Amount (${currency})` : `Another amount (${currency}, optional)`}
      keyboard="decimal"
      helperText={
        moneyOnly
          ? 'With any tax in it.'
          : 'Instead of their price. With 0 the parts come off the order and no money goes back.'
      }
      onChange={chooseMoney}
      validate={[
        (text: string, values: FieldValues) =>
          values.scope === 'money' ? filled(VALUE_REQUIRED)(text) : undefined,
        optional(money(currency, LIMITS.total)),
      ]}
    />
  );
}

export function RefundInputs({ order }: { order: OrderDetail }): ReactElement {
  const scope = useWatch({ name: 'scope' });
  return (
    <>
      <RadioField source="scope" label="What to refund" options={SCOPES} />
      {scope === 'some' && <UnitInputs order={order} />}
      {scope !== 'money' && linesLeft(order).length > 0 && (
        <CheckField
          source="restock"
          label="Put the parts back on sale"
          text={
            order.fulfilmentStatus === 'open'
              ? 'Untick it if they are damaged or missing: they are then written off.'
              : 'Tick it if they have come back and can be sold again.'
          }
        />
      )}
      <AmountInput currency={order.currency} />
      <Field
        source="reason"
        label="Reason (optional)"
        helperText="The customer sees it."
        validate={atMost(LIMITS.note)}
      />
      {order.payment?.method === 'card' && (
        <CheckField
          source="offline"
          label="Settled another way"
          text="You pay it back in cash or by transfer, and nothing goes to the card."
        />
      )}
    </>
  );
}
