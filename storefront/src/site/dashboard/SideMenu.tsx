import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactElement } from 'react';
import { NavLink, useMatch } from 'react-router-dom';
import { useGarage } from '../../catalogue/garage/use-garage.ts';
import { useRole } from '../../people/roles/use-role.ts';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { Icon } from '../../platform/ui/Icon.tsx';
import { useHasQuotes } from '../../selling/quotes/MyQuotes.tsx';
import { useMyTrade } from '../../selling/trade/use-my-trade.ts';
import { menuItems } from './menu-items.ts';

function centreIfCurrent(item: HTMLLIElement | null): void {
  const row = item?.parentElement;
  if (row && item.querySelector('[aria-current]'))
    row.scrollLeft = item.offsetLeft - (row.clientWidth - item.offsetWidth) / 2;
}

export function SideMenu({ account }: { account: Account }): ReactElement {
  const asked = [useRole(account), useMyTrade(account), useShopInfo()] as const;
  const [{ data: role = 'customer' }, { data: standing }, { data: shop }] = asked;
  const hasQuotes = useHasQuotes(shop);
  const { bikes, chosen } = useGarage();
  const hasBikes = bikes.length > 0 || chosen !== null;
  const isFetched = asked.every((query) => query.isFetched) && !hasQuotes.isLoading;
  const showsTrade = Boolean(standing?.hasAccount || (shop?.tradeAccounts && role === 'customer'));
  // The payment page is left by a full page load, so that Stripe's script does not stay on other screens.
  const isPaying = useMatch(`/dashboard/${DASHBOARD_ROUTES.payment}`) !== null;
  // An order, its payment and its invoices all belong under My Order.
  const isAtOrder = useMatch(`/dashboard/${DASHBOARD_ROUTES.order}/*`) !== null || isPaying;
  return (
    <nav
      aria-label="Dashboard"
      aria-busy={!isFetched}
      className="min-h-11 min-w-0 lg:sticky lg:top-28 print:hidden"
    >
      {/* On a phone it is one row, however many items come, so the screen below it holds still. */}
      <ul className="relative flex gap-2 whitespace-nowrap max-lg:-mx-4 max-lg:overflow-x-auto max-lg:px-4 lg:flex-col lg:gap-1">
        {isFetched &&
          menuItems(role, showsTrade, Boolean(hasQuotes.data), hasBikes).map(({ label, route, icon }) => (
            <li key={route} ref={centreIfCurrent}>
              <NavLink
                to={route ? `/dashboard/${route}` : '/dashboard'}
                end={!route && !isAtOrder}
                reloadDocument={isPaying}
                className="group flex min-h-11 items-center gap-3 rounded px-3.5 font-semibold -outline-offset-2 hover:bg-paper aria-[current]:bg-ink aria-[current]:text-white max-lg:bg-paper"
              >
                <Icon
                  name={icon}
                  className="size-5 text-steel-700 group-aria-[current]:text-racing max-sm:hidden"
                />
                {label}
              </NavLink>
            </li>
          ))}
      </ul>
    </nav>
  );
}
