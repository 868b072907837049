import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { RefundQuote } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import { type Return, returnRefundSchema } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import type { ReactElement, ReactNode } from 'react';
import { BooleanInput } from 'react-admin';
import { Facts } from '../../platform/display/Facts.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { MoneyInput } from '../../platform/forms/inputs.tsx';
import { SettledInput } from '../refunds/RefundInputs.tsx';
import { hasDeliveryLeft, howItGoesBack } from '../refunds/refund-values.ts';
import { LiveQuote } from './LiveQuote.tsx';
import { ReceiveTooInputs } from './ReceiveReturn.tsx';
import { type ReceiptValues, receiptValues, receivedUnits } from './receipt-values.ts';

interface Values extends ReceiptValues {
  delivery: boolean;
  amount: string;
  offline: boolean;
}

export function OfflineInput({ order }: { order: OrderDetail }): ReactNode {
  return order.payments.some(({ method }) => method === 'card') && <SettledInput />;
}

function summary(quote: RefundQuote, order: OrderDetail): ReactElement {
  const money = (amount: number): string => formatMoney(amount, order.currency);
  return (
    <>
      <Facts
        facts={{
          [order.onAccount ? 'To credit' : 'To refund']: <strong>{money(quote.amount)}</strong>,
          'Off what is still to pay': quote.setOff > 0 && money(quote.setOff),
          'Of which tax': quote.tax > 0 && money(quote.tax),
        }}
      />
      <Detail>
        {howItGoesBack(quote, order)} {quote.cancels && 'No parts are left, so this cancels the order.'} This
        cannot be undone.
      </Detail>
    </>
  );
}

export function RefundReturn({ item, order }: { item: Return; order: OrderDetail }): ReactElement {
  const { currency, delivery } = order;
  // An order that never left is cancelled, which always gives its delivery back.
  const asksDelivery = hasDeliveryLeft(order) && item.lines.length > 0;
  const step = `returns/${item._id}/refund`;
  const transform = (values: Values): object => ({
    received: receivedUnits(item, values),
    delivery: asksDelivery ? values.delivery : undefined,
    amount: values.amount.trim() || undefined,
    offline: values.offline,
  });
  return (
    <FormDialog
      wide
      title={`Refund ${item.number}`}
      submit="Refund"
      schema={returnRefundSchema}
      values={{ ...receiptValues(item), delivery: item.withdrawal !== null, amount: '', offline: false }}
      transform={transform}
      create={step}
      done="Refund made"
    >
      <ReceiveTooInputs item={item} />
      {asksDelivery && (
        <BooleanInput
          source="delivery"
          label={`Refund the delivery charge of ${formatMoney(delivery.price, currency)}`}
        />
      )}
      <MoneyInput
        currency={currency}
        source="amount"
        label={`Another amount (${currency}, optional)`}
        helperText="Instead of what was paid for them, such as less for a part that was used."
      />
      <OfflineInput order={order} />
      <LiveQuote<Values, RefundQuote>
        resource={`${step}/quote`}
        schema={returnRefundSchema}
        transform={transform}
      >
        {(quote) => summary(quote, order)}
      </LiveQuote>
    </FormDialog>
  );
}
