import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import { isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button, buttonClass } from '../../platform/ui/Button.tsx';
import { Notice } from '../../platform/ui/Notice.tsx';
import { Failed, Loading } from '../../platform/ui/States.tsx';
import { useAccount } from '../sessions/use-account.ts';
import { verifyEmail } from './built-in-accounts.ts';
import { shoppingPage } from './shopping-page.ts';
import { INCOMPLETE_LINK, useLinkToken } from './use-link-token.ts';

export function VerifyEmail(): ReactElement {
  const token = useLinkToken();
  const account = useAccount();
  const [isHers, setHers] = useState(false);
  // A confirmed address brings its guest orders with it, so a stranger who signed up with it must not get a click for free.
  const isWanted = Boolean(account) || isHers;
  const { error, isFetching, isSuccess, refetch } = useQuery(
    {
      queryKey: ['verify', token],
      queryFn: () => verifyEmail(token),
      enabled: !!token && isWanted,
      staleTime: 'static',
    },
    getQueryClient(),
  );

  if (token && !isWanted) {
    return (
      <div className="grid gap-5">
        <Notice>
          Confirm only if you made this account yourself. Whoever has its password will see the orders that
          were placed with your address.
        </Notice>
        <Button onClick={() => setHers(true)}>I made this account</Button>
      </div>
    );
  }
  if (isFetching) return <Loading />;
  if (error && !isRefusal(error)) return <Failed title="Not confirmed yet" error={error} retry={refetch} />;
  return (
    <div className="grid gap-5">
      <Notice>
        {isSuccess ? 'Thank you. Your address is confirmed.' : (error?.message ?? INCOMPLETE_LINK)}
      </Notice>
      <a
        className={buttonClass()}
        href={isSuccess ? shoppingPage() : `/dashboard/${DASHBOARD_ROUTES.profile}`}
      >
        {isSuccess ? 'Go shopping' : 'Go to My Profile'}
      </a>
    </div>
  );
}
