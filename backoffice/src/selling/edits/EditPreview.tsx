import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Edit, EditQuote } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import { editSchema } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Alert } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useEffect } from 'react';
import { BooleanInput, useDataProvider, useRefresh } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useCan } from '../../people/roles/Can.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { unsentOf } from '../lines/lines-left.ts';
import { SettledInput } from '../refunds/RefundInputs.tsx';
import type { EditValues } from './edit-values.ts';
import { editOf } from './edit-values.ts';
import { QuoteSummary } from './QuoteSummary.tsx';

interface Props {
  order: OrderDetail;
  /** Told of the quote that is shown. */
  onQuote: (quote: EditQuote | undefined) => void;
}

/** The edit to price, or else why there is none. */
function toPrice(order: OrderDetail, values: EditValues): { data?: Edit; hint?: string } {
  const { data } = editSchema.safeParse({ ...editOf(order, values), reason: undefined });
  if (!data) return { hint: 'Complete the form to see the price.' };
  if (!data.lines.length && !data.add.length && !data.delivery) return {};
  const staying = order.lines.filter(unsentOf).length - data.lines.filter(({ quantity }) => !quantity).length;
  if (staying || data.add.length) return { data };
  return {
    hint: `Nothing is left to send. Add a part, or go back and ${order.paid ? 'refund' : 'cancel'} the order.`,
  };
}

/** The last price stays until the next has come. */
function useEditQuote(order: OrderDetail, data: Edit | undefined): UseQueryResult<EditQuote | null> {
  const provider = useDataProvider();
  const resource = `orders/${order._id}/edits/quote`;
  return useQuery({
    queryKey: [resource, data],
    queryFn: async () => (data ? (await provider.create(resource, { data })).data : null),
    placeholderData: keepPreviousData,
    retry: false,
    gcTime: 0,
  });
}

function dueWords({ paid, email, userId, guest }: OrderDetail): string {
  if (!paid) return 'A card payment that was started for the old total can no longer be made.';
  const mailed =
    userId || guest ? 'is mailed a link to pay' : email ? 'is told by mail' : 'has no e-mail address';
  return `The order is not sent until that is paid. The customer ${mailed}, and you can record the payment.`;
}

export function EditPreview({ order, onQuote }: Props): ReactElement {
  const values = useWatch() as EditValues;
  const { data, hint = 'Nothing yet.' } = toPrice(order, values);
  const { data: quote, error } = useEditQuote(order, data);
  const { keepDeliveryPrice: keepsPrice, offline } = values;
  const mayRefund = useCan('orders.refund');
  const refresh = useRefresh();
  useEffect(() => onQuote(quote ?? undefined), [quote, onQuote]);
  useEffect(() => {
    if (error instanceof ApiError && error.code === 'order_changed') refresh();
  }, [error, refresh]);

  const changed = quote?.changes.length ? quote : undefined;
  const refunds = Boolean(changed?.refund.amount);
  return (
    <Section title="What changes">
      {error && <Alert severity="error">{error.message}</Alert>}
      {changed && <QuoteSummary order={order} quote={changed} was={order.grandTotal} />}
      {!changed && !error && <Detail>{hint}</Detail>}
      {changed && order.onAccount && (
        <Detail>It stays on account, and its parts are invoiced as they leave.</Detail>
      )}
      {changed &&
        !order.onAccount &&
        changed.amountDue > 0 &&
        (order.paid || order.userId || order.guest) && <Detail>{dueWords(order)}</Detail>}
      {refunds && !mayRefund && (
        <Alert severity="warning">Only a manager can save a change that refunds money.</Alert>
      )}
      {(keepsPrice || (changed && changed.deliveryPrice !== order.delivery.price)) && (
        <BooleanInput
          source="keepDeliveryPrice"
          label={`Keep the delivery charge at ${formatMoney(order.delivery.price, order.currency)}`}
        />
      )}
      {refunds && mayRefund && (offline || changed?.refund.toCard !== 0) && <SettledInput />}
    </Section>
  );
}
