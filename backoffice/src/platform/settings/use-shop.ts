import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useDataProvider } from 'react-admin';
import { ONLY } from '../api/data-provider.ts';

export function useShopQuery(): { queryKey: string[]; queryFn: () => Promise<ShopInfo> } {
  const provider = useDataProvider();
  return { queryKey: ['settings'], queryFn: async () => (await provider.getOne('settings', ONLY)).data };
}

/** The shop's settings. They are loaded before any screen shows, and refreshed as screens open. */
export function useShop(): ShopInfo {
  return useSuspenseQuery(useShopQuery()).data;
}
