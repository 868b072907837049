import { api, isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { CheckedOut } from '@motorcycle-parts/shared/selling/checkout/checkout-schemas';
import type {
  SalesQuote,
  SalesQuoteOrder,
} from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText, Field } from '../../platform/ui/Field.tsx';
import { Notice } from '../../platform/ui/Notice.tsx';
import { Panel } from '../../platform/ui/Panel.tsx';
import { orderPath, paymentPath } from '../orders/order-paths.ts';
import { TermsNote } from '../orders/TermsNote.tsx';

interface Props {
  quote: SalesQuote;
  bearer?: string;
  terms: string;
  reload: () => unknown;
}

function whyNot({ state, obstacle, lastDay, replacedBy }: SalesQuote): string | undefined {
  if (state === 'expired') return `This quote was valid through ${formatDay(lastDay)}. Ask us for a new one.`;
  if (state === 'withdrawn') return 'We have withdrawn this quote.';
  if (state === 'replaced')
    return `This quote has been replaced${replacedBy ? ` by ${replacedBy.number}` : ''}.`;
  return obstacle ? `${obstacle.message} Please contact us.` : undefined;
}

export function OrderQuote({ quote, bearer, terms, reload }: Props): ReactElement {
  const { _id, order, fitsAccount, grandTotal, currency, lines } = quote;
  const [reference, setReference] = useState('');

  // A quote that has been ordered answers with that order, and with the token that a guest needs to open it.
  async function send(payment: SalesQuoteOrder['payment']): Promise<void> {
    const body = { payment, reference, waiting: lines.map(({ waiting }) => waiting) };
    const { insertedId, token } = await api<CheckedOut>(`/quotes/${_id}/order`, {
      method: 'POST',
      body,
      bearer,
    });
    leaveFor((payment === 'pay' && grandTotal > 0 ? paymentPath : orderPath)(insertedId, token));
  }
  const { mutate, error, isPending, isSuccess } = useMutation(
    { mutationFn: send, onError: reload },
    getQueryClient(),
  );
  const isBusy = isPending || isSuccess;

  if (order) {
    return (
      <Panel title="Ordered" current>
        <div className="grid gap-3">
          <p>This quote has become order #{order.number}.</p>
          <Button loading={isBusy} onClick={() => mutate(undefined)}>
            View your order
          </Button>
        </div>
      </Panel>
    );
  }
  const obstacle = whyNot(quote);
  if (obstacle) return <Notice>{obstacle}</Notice>;

  return (
    <Panel title="Order it" current>
      <div className="grid gap-3">
        <p>These prices hold through {formatDay(quote.lastDay)}. Nothing is put aside until you order.</p>
        {fitsAccount && (
          <Field
            label="Your reference (optional)"
            maxLength={LIMITS.label}
            value={reference}
            onChange={({ target }) => setReference(target.value)}
          />
        )}
        {error && (
          <ErrorText>
            {isRefusal(error)
              ? `Nothing was ordered. ${error.message}`
              : `${error.message} Pressing again cannot order twice.`}
          </ErrorText>
        )}
        <TermsNote terms={terms} />
        <Button className="px-3!" loading={isBusy} onClick={() => mutate(fitsAccount ? 'account' : 'pay')}>
          Order with obligation to pay
        </Button>
        <p className="text-center text-sm text-steel-700 empty:hidden">
          {grandTotal > 0 &&
            `${formatMoney(grandTotal, currency)} ${fitsAccount ? 'goes on your account' : 'is to be paid on the next page'}.`}
        </p>
      </div>
    </Panel>
  );
}
