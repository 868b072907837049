import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/users/dashboard-routes';
import type { Shop } from '../shop.ts';
import type { Policy } from './content-policy.ts';

/** An outside service may load only on the pages that use it, and only once it is configured. */
export function servicePolicies(shop: Shop, path: string): Policy[] {
  return shop.cards && path === `/dashboard/${DASHBOARD_ROUTES.payment}` ? [shop.cards.policy] : [];
}
