import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';

function pathOf(route: string, values: Record<string, string>): string {
  return `/dashboard/${route.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(values[name] ?? ''))}`;
}

export function orderPath(id: string): string {
  return pathOf(DASHBOARD_ROUTES.order, { id });
}

export function invoicePath(id: string, number: string): string {
  return pathOf(DASHBOARD_ROUTES.invoice, { id, number });
}

/** Only a document served at this path may load Stripe, so come and go by plain links, never by the router. */
export function paymentPath(id: string): string {
  return pathOf(DASHBOARD_ROUTES.payment, { id });
}
