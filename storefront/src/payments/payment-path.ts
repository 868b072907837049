import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/users/dashboard-routes';
import { generatePath } from 'react-router-dom';

export function paymentPath(orderId: string): string {
  return `/dashboard/${generatePath(DASHBOARD_ROUTES.payment, { id: orderId })}`;
}
