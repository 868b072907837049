import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { likelyCountry } from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import { offersParcels } from '@motorcycle-parts/shared/selling/orders/parcels';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import type { ReactElement } from 'react';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { useAccount } from '../../people/sessions/use-account.ts';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { Button, buttonClass } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { Awaited, Failed, Loading } from '../../platform/ui/States.tsx';
import { BasketDelivery } from '../basket/BasketDelivery.tsx';
import { BasketLine } from '../basket/BasketLine.tsx';
import { BasketTotals, isCollected } from '../basket/BasketTotals.tsx';
import { CouponField } from '../basket/CouponField.tsx';
import { useChoices } from '../basket/choices.ts';
import { EmptyBasket } from '../basket/EmptyBasket.tsx';
import { hasTrouble } from '../basket/LineProblem.tsx';
import { useBasket } from '../basket/use-basket.ts';
import { useQuote } from '../basket/use-quote.ts';
import { BasketLists } from '../saved-lists/BasketLists.tsx';
import { EarlierOrders } from './EarlierOrders.tsx';

function ToCheckout({ shop, blocked }: { shop: ShopInfo; blocked: boolean }): ReactElement {
  const account = useAccount();
  const mayBuy = account || shop.guestCheckout;
  const note = mayBuy
    ? !account && 'You need no account.'
    : 'New here? You can create an account next. Your basket is kept.';
  return (
    <div className="grid gap-3">
      {blocked ? (
        <Button disabled>Check out</Button>
      ) : (
        <a href={mayBuy ? '/checkout' : loginAddress('/checkout')} className={buttonClass()}>
          {mayBuy ? 'Check out' : 'Log in to check out'}
        </a>
      )}
      <p className="text-center text-sm text-steel-700 empty:hidden">
        {blocked ? 'First settle the parts that are marked.' : note}
      </p>
    </div>
  );
}

function Contents({ shop }: { shop: ShopInfo }): ReactElement {
  const items = useBasket();
  const bike = useChosenBike();
  const choices = useChoices();
  const country = likelyCountry(shop, choices.country);
  const collects = isCollected(shop, choices);
  const { data, error, refetch, isPlaceholderData } = useQuote(items, { ...choices, country, collects });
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
            collects={collects}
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
          {offersParcels(data.lines) && (
            <p className="flex gap-3 text-sm">
              <Icon name="clock-outline" className="size-6 text-accent" />
              Some parts are not in stock. At the checkout you choose whether the others wait for them.
            </p>
          )}
          {country && <BasketDelivery shop={shop} quote={data} country={country} />}
          {(shop.hasCoupons || choices.coupon) && <CouponField quote={data} />}
          <BasketTotals quote={data} collects={collects} />
          <ToCheckout shop={shop} blocked={hasTrouble(items, data.lines)} />
          {shop.orderPad && <BasketLists lines={data.lines} />}
        </section>
      )}
    </div>
  );
}

export function BasketPage(): ReactElement {
  const { length } = useBasket();
  const isEmpty = length === 0;
  const { data: shop, error, refetch } = useShopInfo();
  return (
    <>
      <div className="mb-6 grid gap-2 empty:hidden">
        <EarlierOrders />
      </div>
      <p aria-live="polite" className="sr-only">{`The basket has ${counted(length, 'part')}.`}</p>
      {isEmpty && <EmptyBasket />}
      {!isEmpty &&
        (shop ? (
          <Contents shop={shop} />
        ) : (
          <Awaited title="Your basket could not be priced" error={error} retry={refetch} />
        ))}
    </>
  );
}
