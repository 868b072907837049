import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';

let request: Promise<ShopInfo | null> | undefined;

export function fetchShopInfo(): Promise<ShopInfo> {
  return api<ShopInfo>('/settings');
}

/** Hands the owner's settings to a static page, which keeps its defaults if they cannot be had. */
export async function withShopInfo(apply: (info: ShopInfo) => void): Promise<void> {
  request ??= fetchShopInfo().catch(() => null);
  const info = await request;
  if (info) apply(info);
}
