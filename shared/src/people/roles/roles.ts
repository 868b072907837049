/** Each permission, with what it lets someone do. A route names one, and the back office hides what a role lacks. */
export const PERMISSIONS = {
  'shop.browse': 'browse the shop',
  'order.own': 'see, pay and cancel an order of their own',
  'self.read': 'see their own name, orders and statement',
  'account.own': 'use their own account and orders',
  'orders.handle': 'see and handle all orders',
  'orders.enter': 'enter counter orders',
  'orders.send': 'pack and hand over orders',
  'orders.refund': 'make refunds and settle payment problems',
  'orders.delete': 'delete orders',
  'stock.keep': 'see and change the stock',
  'buying.manage': 'see costs and suppliers, and order from them',
  'parts.edit': 'change parts and prices',
  'parts.import': 'import and export the catalogue',
  'prices.override': 'change a price at the counter, or sell a line of free text',
  'trade.manage': 'manage price groups, trade terms and payments to accounts',
  'coupons.edit': 'see and change coupons',
  'redirects.edit': 'change redirects',
  'reviews.moderate': 'moderate reviews',
  'mail.manage': "manage the shop's mail",
  'reports.read': 'read sales and tax reports',
  'users.read': 'look up users',
  'users.block': 'block customers',
  'users.import': 'import customers',
  'users.roles': "change users' roles",
  'users.erase': "download and erase customers' data",
  'settings.change': 'change the settings',
  'connections.manage': 'manage API keys and webhooks',
  'changes.read': 'read the log of changes',
} as const;

export type Permission = keyof typeof PERMISSIONS;

const VISITOR: Permission[] = ['shop.browse'];
/** Someone without an account, who holds the token of one order. */
const GUEST: Permission[] = [...VISITOR, 'order.own'];
const CUSTOMER: Permission[] = [...GUEST, 'self.read', 'account.own'];
const STAFF: Permission[] = [
  ...CUSTOMER,
  'orders.handle',
  'orders.enter',
  'orders.send',
  'stock.keep',
  'users.read',
];
const MANAGER: Permission[] = [
  ...STAFF,
  'orders.refund',
  'orders.delete',
  'buying.manage',
  'parts.edit',
  'parts.import',
  'prices.override',
  'trade.manage',
  'coupons.edit',
  'redirects.edit',
  'reviews.moderate',
  'mail.manage',
  'reports.read',
  'users.block',
  'users.import',
];
const ADMIN = Object.keys(PERMISSIONS) as Permission[];

/** From the fewest permissions to the most. */
export const ROLES = ['customer', 'staff', 'manager', 'admin'] as const;

export type Role = (typeof ROLES)[number];

const GRANTS: Record<Role | 'visitor' | 'guest', Permission[]> = {
  visitor: VISITOR,
  guest: GUEST,
  customer: CUSTOMER,
  staff: STAFF,
  manager: MANAGER,
  admin: ADMIN,
};

export function roleCan(role: Role | 'visitor' | 'guest', permission: Permission): boolean {
  return GRANTS[role].includes(permission);
}

/** An API key may do what its role may, but has no account to shop with. */
export function keyCan(role: Role, permission: Permission): boolean {
  return permission !== 'account.own' && roleCan(role, permission);
}

export function outranks(role: Role, other: Role): boolean {
  return ROLES.indexOf(role) > ROLES.indexOf(other);
}

/** Whether the role works in the shop, and so may enter the back office. */
export function isTeam(role: Role): boolean {
  return role !== 'customer';
}
