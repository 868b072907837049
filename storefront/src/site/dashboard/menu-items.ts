import { type Permission, type Role, roleCan } from '@motorcycle-parts/shared/people/roles/roles';
import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import type { IconName } from '../../platform/ui/icon-names.ts';

export interface MenuItem {
  label: string;
  route: string;
  icon: IconName;
}

const QUOTES: MenuItem = {
  label: 'My Quotes',
  route: DASHBOARD_ROUTES.quotes,
  icon: 'file-document-outline',
};
const PROFILE: MenuItem = { label: 'My Profile', route: DASHBOARD_ROUTES.profile, icon: 'account-outline' };

const GARAGE: MenuItem = { label: 'My Garage', route: DASHBOARD_ROUTES.garage, icon: 'motorbike' };

const TRADE: MenuItem = { label: 'Trade Account', route: DASHBOARD_ROUTES.trade, icon: 'store-outline' };

/** Each route forwards those who have the permission to a screen of the back office. */
export const TEAM_ITEMS: (MenuItem & { screen: string; permission: Permission })[] = [
  {
    label: 'Add a Part',
    route: DASHBOARD_ROUTES.addPart,
    icon: 'plus-box-outline',
    screen: '/admin/parts/create',
    permission: 'parts.edit',
  },
  {
    label: 'All Users',
    route: DASHBOARD_ROUTES.users,
    icon: 'account-group-outline',
    screen: '/admin/users',
    permission: 'users.read',
  },
  {
    label: 'manage all orders',
    route: DASHBOARD_ROUTES.allOrders,
    icon: 'clipboard-list-outline',
    screen: '/admin/orders',
    permission: 'orders.handle',
  },
  {
    label: 'manage parts',
    route: DASHBOARD_ROUTES.parts,
    icon: 'cog-outline',
    screen: '/admin/parts',
    permission: 'stock.keep',
  },
];

const CUSTOMER_ITEMS: MenuItem[] = [
  { label: 'My Order', route: '', icon: 'package-variant-closed' },
  { label: 'Add Review', route: DASHBOARD_ROUTES.addReview, icon: 'star-outline' },
];

/** As specified, only admins go without My Order and Add Review. */
export function menuItems(
  role: Role,
  showsTrade: boolean,
  showsQuotes: boolean,
  hasBikes: boolean,
): MenuItem[] {
  const work = TEAM_ITEMS.filter(({ permission }) => roleCan(role, permission));
  const own = [
    ...(hasBikes ? [GARAGE] : []),
    ...(showsQuotes ? [QUOTES] : []),
    ...(showsTrade ? [TRADE] : []),
    PROFILE,
  ];
  return role === 'admin' ? [...own, ...work] : [...CUSTOMER_ITEMS, ...own, ...work];
}
