import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import { isGuestPage } from './guest-token.ts';

/** With a guest's token it leads to her page, as it does from any page of hers. */
function pathOf(route: string, values: Record<string, string>, token?: string): string {
  const path = route.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(values[name] ?? ''));
  return token ? `/guest/${path}#${token}` : `/${isGuestPage() ? 'guest' : 'dashboard'}/${path}`;
}

export function orderPath(id: string, token?: string): string {
  return pathOf(DASHBOARD_ROUTES.order, { id }, token);
}

export function invoicePath(id: string, number: string): string {
  return pathOf(DASHBOARD_ROUTES.invoice, { id, number });
}

/** The router's other pages may not load Stripe, so come and go by plain links, never by the router. */
export function paymentPath(id: string, token?: string): string {
  return pathOf(DASHBOARD_ROUTES.payment, { id }, token);
}
