import { isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { Notice } from '../../platform/ui/Notice.tsx';
import { Panel } from '../../platform/ui/Panel.tsx';
import { Loading } from '../../platform/ui/States.tsx';
import { isConflict } from './card-calls.ts';
import { useCardPayment } from './use-card-payment.ts';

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

function Checking(): ReactElement {
  return (
    <div className="grid gap-3">
      <Notice>
        <strong>We are checking your payment.</strong> Please do not pay again.
      </Notice>
      <p className="text-steel-700">
        This page updates by itself. You can also close it: we will e-mail you once the payment is through.
      </p>
    </div>
  );
}

export function PayByCard({ order, publishableKey, otherWay, onUnderWay }: Props): ReactElement {
  const { payment, secret, overdue, ...attempt } = useCardPayment(order);
  const { data, error, refetch } = payment;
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
    getQueryClient(),
  );
  const isUnderWay = (overdue || (data !== undefined && !secret)) && !isConflict(error);
  useEffect(() => onUnderWay(isUnderWay), [isUnderWay, onUnderWay]);

  function content(): ReactNode {
    if (isUnderWay && !secret) return null;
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
        total={formatMoney(order.grandTotal, order.currency)}
        onLoadError={() => setBrokenSecret(secret)}
        {...attempt}
      />
    );
  }

  return (
    <>
      <Panel title="Pay by card" current>
        {isUnderWay && <Checking />}
        {/* Hidden and not removed, because Stripe may still be using the fields. */}
        <div hidden={isUnderWay}>{content()}</div>
      </Panel>
      {!isUnderWay && otherWay}
    </>
  );
}
