import { isAdmin } from '@motorcycle-parts/shared/people/users/sign-in';
import {
  type Account,
  onSessionChange,
  storedAccount,
} from '@motorcycle-parts/shared/platform/session/session';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';

export function useAccount(): Account | null {
  return useSyncExternalStore(onSessionChange, storedAccount);
}

export function useIsAdmin({ email }: Account): UseQueryResult<boolean> {
  return useQuery({ queryKey: ['admin', email], queryFn: () => isAdmin(email) }, getQueryClient());
}
