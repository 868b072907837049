import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { Standing } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import { skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { getQueryClient } from '../../platform/api/query-client.ts';

/** The account's trade terms, credit and application. */
export function useMyTrade(account: Account | null): UseQueryResult<Standing> {
  return useQuery(
    { queryKey: ['trade', account?.email], queryFn: account ? () => api<Standing>('/me/trade') : skipToken },
    getQueryClient(),
  );
}

export function reloadMyTrade(): Promise<void> {
  return getQueryClient().invalidateQueries({ queryKey: ['trade'] });
}
