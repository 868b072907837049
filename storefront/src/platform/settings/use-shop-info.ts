import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { getQueryClient } from '../api/query-client.ts';
import { fetchShopInfo } from './shop-info.ts';

export function useShopInfo(): UseQueryResult<ShopInfo> {
  return useQuery({ queryKey: ['settings'], queryFn: fetchShopInfo }, getQueryClient());
}
