import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Settings, ShopInfo } from '@motorcycle-parts/shared/settings';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';

export function readShop(): Promise<ShopInfo> {
  return api('/settings');
}

export function useShop(): UseQueryResult<ShopInfo> {
  return useQuery({ queryKey: ['settings'], queryFn: readShop });
}

export function saveSettings(changes: Partial<Settings>): Promise<ShopInfo> {
  return api('/settings', { method: 'PUT', body: changes });
}
