import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import { type ComponentProps, type ReactElement, type Ref, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { Choice } from '../../platform/ui/Choice.tsx';
import { Notice } from '../../platform/ui/Notice.tsx';
import { Loading } from '../../platform/ui/States.tsx';
import type { BasketQuote } from '../basket/quote.ts';
import { Unavailable } from '../payments/card-states.tsx';
import type { EnteredCard } from '../payments/pay-new-order.ts';
import { NOT_LOADED, useCardFields } from '../payments/use-card-fields.ts';
import type { CheckoutValues } from './checkout-values.ts';
import { Step } from './Step.tsx';
import type { AccountOffer, Payment } from './ways-to-pay.ts';

interface CardProps {
  quote: BasketQuote;
  card: Ref<EnteredCard | null>;
}

function Card({ publishableKey, quote, card }: CardProps & { publishableKey: string }): ReactElement {
  const { data: fields, error, refetch } = useCardFields(publishableKey, true);
  const [isBroken, setBroken] = useState(false);
  if (error || isBroken)
    return <Unavailable message={NOT_LOADED} retry={() => refetch().then(() => setBroken(false))} />;
  if (!fields) return <Loading />;
  return (
    <div className="grid gap-3">
      <fields.NewOrderCard
        stripe={fields.stripe}
        total={quote.grandTotal}
        currency={quote.currency}
        card={card}
        onLoadError={() => setBroken(true)}
      />
      <p className="text-sm text-steel-700">Your card details go straight to Stripe. We never see them.</p>
    </div>
  );
}

interface Props extends CardProps {
  shop: ShopInfo;
  payment: Payment;
  offer: AccountOffer | undefined;
}

export function PaymentStep({ shop, payment, offer, ...props }: Props): ReactElement {
  const { setValue } = useFormContext<CheckoutValues>();
  if (props.quote.grandTotal === 0) return <Step title="Payment">There is nothing to pay.</Step>;

  function radio(value: Payment): ComponentProps<'input'> {
    return { name: 'payment', value, checked: payment === value, onChange: () => setValue('payment', value) };
  }

  return (
    <Step title="Payment">
      {offer?.problem && <Notice>{offer.problem}</Notice>}
      {(shop.stripe || offer) && (
        <fieldset className="grid min-w-0 gap-3 sm:auto-cols-fr sm:grid-flow-col">
          <legend className="sr-only">How you pay</legend>
          {offer && (
            <Choice
              label="On account"
              detail={offer.credit}
              disabled={Boolean(offer.problem)}
              {...radio('account')}
            />
          )}
          {shop.stripe && <Choice label="Card" detail="Now, on this page" {...radio('card')} />}
          <Choice
            label={shop.stripe ? 'Another way' : 'In advance'}
            detail="After you have ordered"
            {...radio('in_advance')}
          />
        </fieldset>
      )}
      {shop.stripe && payment === 'card' ? (
        <Card publishableKey={shop.stripe.publishableKey} {...props} />
      ) : (
        <p className="rounded bg-paper px-4 py-3 whitespace-pre-line wrap-anywhere">
          {payment === 'account' ? offer?.terms : shop.paymentInstructions}
        </p>
      )}
    </Step>
  );
}
