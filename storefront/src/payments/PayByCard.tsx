import { formatMoney } from '@motorcycle-parts/shared/money/money';
import type { Order } from '@motorcycle-parts/shared/orders/order-schemas';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { isRefusal, queryClient } from '../api/query-client.ts';
import { Panel } from '../orders/Panel.tsx';
import { Button } from '../ui/Button.tsx';
import { ErrorText } from '../ui/Field.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Loading } from '../ui/States.tsx';
import { isConflict, useCardPayment } from './use-card-payment.ts';

const NOT_LOADED =
  'The card form could not be loaded. Check your connection or content blocker and try again, or pay another way.';

interface Props {
  order: Order;
  publishableKey: string;
  /** Left out while a card payment is under way, so that nobody pays twice. */
  otherWay: ReactNode;
  onUnderWay: (underWay: boolean) => void;
}

function Unavailable({ message, retry }: { message: string; retry?: () => unknown }): ReactElement {
  return (
    <div className="grid justify-items-start gap-3">
      <ErrorText>{message}</ErrorText>
      {retry && (
        <Button look="outline" small onClick={() => retry()}>
          Try again
        </Button>
      )}
    </div>
  );
}

export function PayByCard({ order, publishableKey, otherWay, onUnderWay }: Props): ReactElement {
  const { payment, ...attempt } = useCardPayment(order);
  const { data, error, refetch } = payment;
  const secret = data?.clientSecret;
  const [brokenSecret, setBrokenSecret] = useState<string>();
  const fields = useQuery(
    {
      queryKey: ['stripe', publishableKey],
      queryFn: async () => {
        const { CardForm, loadStripe } = await import('./CardForm.tsx');
        return { CardForm, stripe: await loadStripe(publishableKey) };
      },
      enabled: Boolean(secret),
      staleTime: Number.POSITIVE_INFINITY,
      structuralSharing: false,
      retry: false,
    },
    queryClient,
  );
  const isUnderWay = data !== undefined && !secret && !isConflict(error);
  useEffect(() => onUnderWay(isUnderWay), [isUnderWay, onUnderWay]);

  function content(): ReactElement {
    if (isUnderWay) {
      return (
        <div className="grid justify-items-start gap-4">
          <Notice>
            Your payment is being confirmed. Please do not pay again. You can close this page: we will e-mail
            you once it is through.
          </Notice>
          <Button look="outline" small loading={payment.isFetching} onClick={() => refetch()}>
            Check again
          </Button>
        </div>
      );
    }
    if (error && (!secret || isConflict(error))) {
      return <Unavailable message={error.message} retry={isRefusal(error) ? undefined : refetch} />;
    }
    if (fields.error) return <Unavailable message={NOT_LOADED} retry={fields.refetch} />;
    if (!secret || !fields.data) return <Loading />;
    if (secret === brokenSecret) {
      return (
        <Unavailable message={NOT_LOADED} retry={() => refetch().then(() => setBrokenSecret(undefined))} />
      );
    }
    return (
      <fields.data.CardForm
        key={secret}
        stripe={fields.data.stripe}
        clientSecret={secret}
        total={formatMoney(data.amount, data.currency)}
        onLoadError={() => setBrokenSecret(secret)}
        {...attempt}
      />
    );
  }

  return (
    <>
      <Panel title="Pay by card" current>
        {content()}
      </Panel>
      {!isUnderWay && otherWay}
    </>
  );
}
