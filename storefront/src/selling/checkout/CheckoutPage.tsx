import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { type ReactElement, useState } from 'react';
import { ToLogin } from '../../people/sessions/guards.tsx';
import { useAccount } from '../../people/sessions/use-account.ts';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Awaited, Loading } from '../../platform/ui/States.tsx';
import { EmptyBasket } from '../basket/EmptyBasket.tsx';
import { useBasket } from '../basket/use-basket.ts';
import { useLastAddress } from '../delivery/use-last-address.ts';
import { useMyTrade } from '../trade/use-my-trade.ts';
import { CheckoutForm } from './CheckoutForm.tsx';
import { EarlierOrders } from './EarlierOrders.tsx';
import { SignedOut, wasSignedOut } from './SignedOut.tsx';
import { type CheckingOut, useCheckout } from './use-checkout.ts';

interface Props {
  /** The address of the shop's terms. Empty if it has none. */
  terms: string;
}

function LogInAgain(): ReactElement {
  return (
    <div className="grid max-w-lg gap-4">
      <SignedOut />
      <a href={loginAddress('/checkout')} className={buttonClass()}>
        Log in to check out
      </a>
    </div>
  );
}

function Contents({
  account,
  checkout,
  terms,
}: Props & { account: Account | null; checkout: CheckingOut }): ReactElement {
  const { data: shop, error, refetch } = useShopInfo();
  const lastAddress = useLastAddress(account !== null);
  const trade = useMyTrade(account);
  const basket = useBasket();
  // Placing the order empties the basket, yet the form must stay while its card fields are in use.
  const [items, setItems] = useState(basket);
  if (items !== basket && !checkout.isBusy) setItems(basket);

  if (items.length === 0) return <EmptyBasket />;
  if (!shop) return <Awaited title="The checkout could not be loaded" error={error} retry={refetch} />;
  if (!account && !shop.guestCheckout) return wasSignedOut() ? <LogInAgain /> : <ToLogin />;
  if (lastAddress === undefined || (account && !trade.isFetched)) return <Loading />;
  return <CheckoutForm standing={trade.data} {...{ shop, account, lastAddress, items, checkout, terms }} />;
}

export function CheckoutPage({ terms }: Props): ReactElement {
  const account = useAccount();
  const checkout = useCheckout();
  return (
    <>
      <div className="mb-6 grid gap-2 empty:hidden">
        <EarlierOrders />
      </div>
      {/* The key keeps one person's form from the next who signs in. */}
      <Contents key={account?.email} account={account} checkout={checkout} terms={terms} />
    </>
  );
}
