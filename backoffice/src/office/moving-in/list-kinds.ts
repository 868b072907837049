import type { ListKind } from '../list-imports/ListImport.tsx';

export const CUSTOMERS: ListKind = {
  resource: 'customer-imports',
  noun: 'customer',
  heading: 'Customer',
  facts: [
    ["Shopify's or WooCommerce's export", 'It brings names, e-mail addresses, phone numbers and addresses.'],
    ['Nobody is mailed', 'Tell your customers about the move yourself, when you are ready.'],
    ['Passwords do not move', 'At the first login, a customer is offered a mailed link for choosing one.'],
    ['Safe to repeat', 'What customers have set themselves stays, and nobody gets a role.'],
  ],
  list: { to: '/users', label: 'View users' },
};

export const REDIRECTS: ListKind = {
  resource: 'redirect-imports',
  noun: 'redirect',
  heading: 'Old address, and where it leads',
  facts: [
    ["Shopify's export of redirects", 'With the columns "Redirect from" and "Redirect to", as it comes.'],
    ['Any list with two columns', 'The old address and then the new one, as paths or as whole links.'],
  ],
  list: { to: '/moving-in/old-addresses', label: 'View old addresses' },
};
