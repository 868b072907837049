import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import type { IconName } from '../../platform/ui/icon-names.ts';

export interface MenuItem {
  label: string;
  route: string;
  icon: IconName;
}

const PROFILE: MenuItem = { label: 'My Profile', route: DASHBOARD_ROUTES.profile, icon: 'account-outline' };

/** Each leads, once guarded, to its screen in the back office. */
export const ADMIN_ITEMS: (MenuItem & { screen: string })[] = [
  {
    label: 'Add a Part',
    route: DASHBOARD_ROUTES.addPart,
    icon: 'plus-box-outline',
    screen: '/admin/parts/create',
  },
  {
    label: 'All Users',
    route: DASHBOARD_ROUTES.users,
    icon: 'account-group-outline',
    screen: '/admin/users',
  },
  {
    label: 'manage all orders',
    route: DASHBOARD_ROUTES.allOrders,
    icon: 'clipboard-list-outline',
    screen: '/admin/orders',
  },
  { label: 'manage parts', route: DASHBOARD_ROUTES.parts, icon: 'cog-outline', screen: '/admin/parts' },
];

const CUSTOMER_ITEMS: MenuItem[] = [
  { label: 'My Order', route: '', icon: 'package-variant-closed' },
  { label: 'Add Review', route: DASHBOARD_ROUTES.addReview, icon: 'star-outline' },
];

export function menuItems(admin: boolean): MenuItem[] {
  return admin ? [PROFILE, ...ADMIN_ITEMS] : [...CUSTOMER_ITEMS, PROFILE];
}
