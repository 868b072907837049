import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order, OrderDetail, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement, ReactNode } from 'react';
import { BooleanInput, TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { type Described, FigureInput, MoneyInput, RadioInput } from '../../platform/forms/inputs.tsx';
import { Panel } from '../../platform/layout/Section.tsx';
import { linesLeft, unsentOf } from '../lines/lines-left.ts';
import { UnitsRow, unitsKey, upTo } from '../lines/UnitsRow.tsx';
import { TenderInput } from '../payments/TenderInput.tsx';
import { hasDeliveryLeft, isPartlySent, type RefundValues, refundsUnsent } from './refund-values.ts';

const UNSENT: Described<RefundValues['scope']> = {
  id: 'unsent',
  name: 'All that is not sent yet',
  text: 'What has left stays paid for.',
};
const SCOPES: Described<RefundValues['scope']>[] = [
  { id: 'all', name: 'Everything not refunded yet' },
  { id: 'some', name: 'Part of the order' },
  { id: 'money', name: 'Money only', text: 'Such as goodwill. The order and its parts stay as they are.' },
];

const ALL_SENT: Described<RefundValues['scope']> = {
  id: 'all',
  name: 'All that has been sent',
  text: 'For parts that have not left, change the order or cancel the rest.',
};

function scopesOf(order: Order): Described<RefundValues['scope']>[] {
  if (order.onAccount && order.fulfilmentStatus === 'open') return [ALL_SENT, ...SCOPES.slice(1)];
  return isPartlySent(order) ? [UNSENT, ...SCOPES] : SCOPES;
}

const INSTEAD = 'Instead of their price. With 0 the parts come off the order and no money goes back.';

function UnitsInput({ source, label, max }: { source: string; label: string; max: number }): ReactNode {
  return max > 0 && <FigureInput source={source} label={label} validate={upTo(max)} />;
}

function LineUnits({
  line,
  isSplit,
}: {
  line: OrderLine & { left: number };
  isSplit: boolean;
}): ReactElement {
  const key = unitsKey(line._id);
  if (!isSplit) return <UnitsInput source={`units.${key}`} label="Units" max={line.left} />;
  return (
    <>
      <UnitsInput source={`units.${key}`} label={`Not sent (${unsentOf(line)})`} max={unsentOf(line)} />
      <UnitsInput
        source={`returned.${key}`}
        label={`Sent (${line.left - unsentOf(line)})`}
        max={line.left - unsentOf(line)}
      />
    </>
  );
}

function UnitInputs({ order }: { order: Order }): ReactElement {
  const { currency, delivery } = order;
  const withTax = !order.taxIncluded && order.tax > 0 ? ', and its tax' : '';
  return (
    <Panel>
      {linesLeft(order).map((line) => (
        <UnitsRow
          key={line._id}
          name={line.name}
          detail={`Up to ${line.left} × ${formatMoney((line.net + line.tax) / line.quantity, currency)} ${order.onAccount ? 'invoiced' : 'paid'}`}
        >
          <LineUnits line={line} isSplit={isPartlySent(order)} />
        </UnitsRow>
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
    if (['all', 'unsent'].includes(scope) && !amount) setValue('scope', 'money', { shouldDirty: true });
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

export function SettledInput(): ReactElement {
  return (
    <BooleanInput
      source="offline"
      label="Settled another way"
      helperText="You pay it back in cash or by transfer, and nothing goes to the card."
    />
  );
}

function RestockInputs({ order }: { order: Order }): ReactElement {
  const [scope, restock] = useWatch({ name: ['scope', 'restock'] });
  const cameBack = 'Switch it on if they have come back and can be sold again.';
  const damaged = 'Switch it off if they are damaged or missing: they are then written off.';
  const isSplit = isPartlySent(order) && scope !== 'unsent';
  return (
    <>
      <BooleanInput
        source="restock"
        label={isSplit ? 'Put the unsent parts back on sale' : 'Put the parts back on sale'}
        helperText={refundsUnsent(order) ? damaged : cameBack}
      />
      {isSplit && restock && (
        <BooleanInput source="restockReturned" label="And those that were sent" helperText={cameBack} />
      )}
    </>
  );
}

export function RefundInputs({ order }: { order: OrderDetail }): ReactElement {
  const [scope, offline] = useWatch({ name: ['scope', 'offline'] });
  const isByHand = offline || order.payments.some(({ method }) => method === 'offline');
  return (
    <>
      <RadioInput source="scope" label="What to refund" choices={scopesOf(order)} />
      {scope === 'some' && <UnitInputs order={order} />}
      {scope !== 'money' && linesLeft(order).length > 0 && <RestockInputs order={order} />}
      <AmountInput currency={order.currency} />
      <TextInput source="reason" label="Reason (optional)" helperText="The customer sees it." />
      {order.payments.some(({ method }) => method === 'card') && <SettledInput />}
      {isByHand && <TenderInput label="Paid back by" none="The way it was paid" />}
    </>
  );
}
