import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Settings, ShopInfo } from '@motorcycle-parts/shared/settings';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type DataProvider, useDataProvider } from 'react-admin';

export const shopMethods = {
  getShop: () => api<ShopInfo>('/settings'),
  saveSettings: (body: Partial<Settings>) => api<ShopInfo>('/settings', { method: 'PUT', body }),
};

export type SettingsProvider = DataProvider & typeof shopMethods;

export function useShopQuery(): { queryKey: string[]; queryFn: () => Promise<ShopInfo> } {
  const provider = useDataProvider<SettingsProvider>();
  return { queryKey: ['settings'], queryFn: () => provider.getShop() };
}

/** The shop's settings. They are loaded before any screen shows, and refreshed as screens open. */
export function useShop(): ShopInfo {
  return useSuspenseQuery(useShopQuery()).data;
}
