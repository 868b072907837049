export const ALL_ORDERS = { to: '/orders', label: 'All orders' };
