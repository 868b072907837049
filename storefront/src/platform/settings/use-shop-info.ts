import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { getQueryClient } from '../api/query-client.ts';

export function fetchShopInfo(): Promise<ShopInfo> {
  return api<ShopInfo>('/settings');
}

export function useShopInfo(): UseQueryResult<ShopInfo> {
  return useQuery({ queryKey: ['settings'], queryFn: fetchShopInfo }, getQueryClient());
}
