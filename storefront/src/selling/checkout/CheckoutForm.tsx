import { taxPostcode } from '@motorcycle-parts/shared/catalogue/tax/reverse-charge';
import { regionDecidesTax } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { leavingOf, offersParcels } from '@motorcycle-parts/shared/selling/orders/parcels';
import type { Standing } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import { type ReactElement, useEffect, useState } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { Awaited } from '../../platform/ui/States.tsx';
import { BasketTotals, isCollected, quoteLabel } from '../basket/BasketTotals.tsx';
import type { BasketItem } from '../basket/basket-storage.ts';
import { CouponField } from '../basket/CouponField.tsx';
import { choose, useChoices } from '../basket/choices.ts';
import { hasTrouble } from '../basket/LineProblem.tsx';
import { type BasketQuote, waysToSend } from '../basket/quote.ts';
import { useQuote } from '../basket/use-quote.ts';
import { WaitingPlan } from '../waiting/WaitingPlan.tsx';
import { byButtonOnly, nextOnEnter } from './by-button-only.ts';
import { ContactStep } from './ContactStep.tsx';
import { checkoutRequest, keepDraft, startingValues } from './checkout-values.ts';
import { DeliveryStep } from './DeliveryStep.tsx';
import { ExtrasStep } from './ExtrasStep.tsx';
import { OrderSummary } from './OrderSummary.tsx';
import { PayButton } from './PayButton.tsx';
import { PaymentStep } from './PaymentStep.tsx';
import type { CheckingOut } from './use-checkout.ts';
import { accountOffer, openPayment } from './ways-to-pay.ts';

interface Props {
  shop: ShopInfo;
  account: Account | null;
  standing: Standing | undefined;
  lastAddress: Address | null;
  items: BasketItem[];
  checkout: CheckingOut;
  terms: string;
}

function obstacleIn(items: BasketItem[], quote: BasketQuote, collects: boolean): string | undefined {
  if (hasTrouble(items, quote.lines)) return 'First settle the parts that are marked.';
  if (!collects && waysToSend(quote).length === 0)
    return 'This order cannot be delivered. Change your basket, or choose collection.';
}

export function CheckoutForm(props: Props): ReactElement {
  const { shop, account, standing, lastAddress, items, checkout, terms } = props;
  const choices = useChoices();
  const [defaultValues] = useState(() => startingValues(shop, account, lastAddress, choices, standing));
  const form = useForm({ defaultValues });
  const [country, typedRegion, typedPostcode, wanted, parcels] = useWatch({
    control: form.control,
    name: ['address.country', 'address.region', 'address.postalCode', 'payment', 'parcels'],
  });
  useEffect(
    () => form.subscribe({ formState: { values: true }, callback: ({ values }) => keepDraft(values) }),
    [form],
  );
  useEffect(() => choose({ country }), [country]);

  const collects = isCollected(shop, choices);
  // A region that changes no price is left out, so that typing one does not ask for the prices again.
  const region = regionDecidesTax(shop.taxRates, country) ? typedRegion : '';
  const postalCode = taxPostcode(country, typedPostcode) || undefined;
  const asked = { ...choices, country, region, postalCode, collects };
  const { data: quote, error, refetch, isPlaceholderData } = useQuote(items, asked, !checkout.isBusy);
  if (!quote) return <Awaited title="Your basket could not be priced" error={error} retry={refetch} />;

  const total = formatMoney(quote.grandTotal, quote.currency);
  const leaving = leavingOf(quote.lines, offersParcels(quote.lines) ? parcels : 'one', collects);
  const offer = accountOffer(standing, quote.grandTotal);
  const payment = openPayment(wanted, shop, offer);
  const submit = byButtonOnly(
    form.handleSubmit((values) =>
      checkout.send(checkoutRequest({ ...values, payment }, quote, { account, collects })),
    ),
  );

  return (
    <FormProvider {...form}>
      <form
        noValidate
        aria-label="Checkout"
        onSubmit={submit}
        onKeyDown={nextOnEnter}
        className="**:scroll-mt-14"
      >
        <p className="sticky top-16 z-20 -mx-4 mb-5 flex items-baseline justify-between border-y border-steel-100 bg-paper px-4 py-2 sm:-mx-6 sm:px-6 lg:hidden">
          <span className="font-semibold">{quoteLabel(quote, collects)}</span>
          <span className="title text-2xl">{total}</span>
        </p>
        <div className="grid items-start gap-9 lg:grid-cols-[minmax(0,1fr)_26rem] lg:gap-14">
          <div className="grid min-w-0 gap-9">
            <ContactStep account={account} />
            <DeliveryStep shop={shop} quote={quote} collects={collects}>
              <WaitingPlan
                lines={quote.lines}
                value={parcels}
                onChange={(chosen) => form.setValue('parcels', chosen)}
                collects={collects}
                onAccount={payment === 'account'}
              />
            </DeliveryStep>
            <ExtrasStep collects={collects} standing={standing} />
            <PaymentStep {...{ shop, quote, payment, offer }} card={checkout.card} />
          </div>
          <OrderSummary items={items} quote={quote} leaving={leaving} isStale={isPlaceholderData}>
            {(shop.hasCoupons || choices.coupon) && <CouponField quote={quote} />}
            <BasketTotals quote={quote} collects={collects} />
            <PayButton
              checkout={checkout}
              label={
                payment === 'card' && quote.grandTotal > 0
                  ? `Pay now: ${total}`
                  : 'Order with obligation to pay'
              }
              onAccount={offer && payment === 'account'}
              obstacle={obstacleIn(items, quote, collects)}
              isStale={isPlaceholderData && !checkout.isBusy}
              terms={terms}
            />
          </OrderSummary>
        </div>
      </form>
    </FormProvider>
  );
}
