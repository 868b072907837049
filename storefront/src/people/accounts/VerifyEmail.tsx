import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import { isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Notice } from '../../platform/ui/Notice.tsx';
import { Failed, Loading } from '../../platform/ui/States.tsx';
import { verifyEmail } from './built-in-accounts.ts';
import { shoppingPage } from './shopping-page.ts';
import { INCOMPLETE_LINK, useLinkToken } from './use-link-token.ts';

export function VerifyEmail(): ReactElement {
  const token = useLinkToken();
  const { error, isFetching, isSuccess, refetch } = useQuery(
    { queryKey: ['verify', token], queryFn: () => verifyEmail(token), enabled: !!token, staleTime: 'static' },
    getQueryClient(),
  );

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
