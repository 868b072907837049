import { api } from '@motorcycle-parts/shared/api/client';
import type { Settings, ShopInfo } from '@motorcycle-parts/shared/settings/settings-schemas';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';

export function useShop(): UseQueryResult<ShopInfo> {
  return useQuery({ queryKey: ['settings'], queryFn: () => api<ShopInfo>('/settings') });
}

export function saveSettings(changes: Partial<Settings>): Promise<ShopInfo> {
  return api('/settings', { method: 'PUT', body: changes });
}
