import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Empty, Failed, Loading } from '../../platform/ui/States.tsx';
import { BasketLine } from '../basket/BasketLine.tsx';
import { BasketTotals } from '../basket/BasketTotals.tsx';
import { onBasketChange } from '../basket/basket-storage.ts';
import { fetchQuote, wantedLines } from '../basket/quote.ts';
import { useBasket } from '../basket/use-basket.ts';
import { CheckoutForm } from './CheckoutForm.tsx';
import { EarlierOrders } from './EarlierOrders.tsx';
import { useCheckout } from './use-checkout.ts';

function Contents(): ReactElement {
  const items = useBasket();
  const bike = useChosenBike();
  const checkout = useCheckout();
  const { data, error, refetch, isPlaceholderData } = useQuery(
    {
      queryKey: ['quote', wantedLines(items), bike],
      queryFn: ({ signal }) => fetchQuote(items, signal),
      enabled: items.length > 0 && !checkout.isSuccess,
      placeholderData: keepPreviousData,
      gcTime: 0,
    },
    getQueryClient(),
  );

  // The reason for a refusal may no longer hold once the basket changes, so its message is cleared then.
  const { error: failure, reset } = checkout;
  useEffect(() => (failure && isRefusal(failure) ? onBasketChange(reset) : undefined), [failure, reset]);

  if (checkout.isSuccess) return <Loading />;
  if (items.length === 0) {
    return (
      <Empty title="Your basket is empty" text="Add the parts that you need, and order them all at once.">
        <a href="/parts" className={buttonClass()}>
          Browse parts
        </a>
      </Empty>
    );
  }
  if (!data && !error) return <Loading />;

  // The lines stay when pricing fails, as one of them may be the cause.
  return (
    <div className="grid items-start gap-8 lg:grid-cols-[1fr_24rem] lg:gap-12">
      <ul aria-label="Parts in your basket" className="min-w-0 divide-y divide-steel-100">
        {items.map((item) => (
          <BasketLine
            key={item.partId}
            item={item}
            quoted={data?.lines.find(({ partId }) => partId === item.partId)}
            currency={data?.currency}
          />
        ))}
      </ul>
      {!data && error && <Failed title="Your basket could not be priced" error={error} retry={refetch} />}
      {data && (
        <section
          aria-label="Summary"
          aria-busy={isPlaceholderData}
          className="panel grid min-w-0 gap-5 border-t-4 border-t-racing lg:sticky lg:top-24"
        >
          <h2 className="title text-2xl">Summary</h2>
          {bike && (
            <p className="text-steel-700 wrap-anywhere">
              For your <strong className="text-ink">{describeBike(bike)}</strong>
            </p>
          )}
          <BasketTotals quote={data} />
          <CheckoutForm
            items={items}
            checkout={checkout}
            blocked={data.lines.some(({ problem }) => problem)}
          />
        </section>
      )}
    </div>
  );
}

export function BasketPage(): ReactElement {
  return (
    <>
      <div className="mb-6 grid gap-2 empty:hidden">
        <EarlierOrders />
      </div>
      <Contents />
    </>
  );
}
