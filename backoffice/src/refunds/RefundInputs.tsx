import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { formatMoney } from '@motorcycle-parts/shared/money/money';
import type { OrderDetail } from '@motorcycle-parts/shared/orders/order-schemas';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { Clamp } from '../display/Clamp.tsx';
import { Detail } from '../display/Detail.tsx';
import { Field } from '../forms/Field.tsx';
import { CheckField, RadioField } from '../forms/Options.tsx';
import { atMost, between, money, optional } from '../forms/validators.ts';
import { linesLeft } from '../orders/lines-left.ts';
import { hasDeliveryLeft, unitsKey } from './refund-values.ts';

const SCOPES = [
  { value: 'all', label: 'Everything that is left' },
  { value: 'some', label: 'Part of the order' },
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
      <Detail>To give back money alone, choose nothing here and enter an amount below.</Detail>
    </Stack>
  );
}

export function RefundInputs({ order }: { order: OrderDetail }): ReactElement {
  const scope = useWatch({ name: 'scope' });
  return (
    <>
      <RadioField source="scope" label="What to refund" options={SCOPES} />
      {scope === 'some' && <UnitInputs order={order} />}
      {linesLeft(order).length > 0 && (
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
      <Field
        source="amount"
        label={`Another amount (${order.currency}, optional)`}
        keyboard="decimal"
        helperText="Instead of their price. With 0 the parts come off the order and no money goes back."
        validate={optional(money(order.currency, LIMITS.total))}
      />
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
