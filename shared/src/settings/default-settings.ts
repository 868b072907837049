import type { Seller, Settings } from './settings-schemas.ts';

export const BRAND = 'Motorcycle Parts';

/** A new shop's settings. Static pages are built with these, then take the owner's values. */
export const DEFAULT_SETTINGS: Settings = {
  currency: 'USD',
  timeZone: 'UTC',
  quantityLimits: 'strict',
  unpaidOrderDays: 7,
  lowStock: 3,
  paymentInstructions:
    'Pay at the counter when you collect your parts, or contact us to pay by transfer. Please quote your order number.',
  seller: { name: '', address: '', country: '', region: '', taxNumber: '', email: '', phone: '' },
  pricesIncludeTax: true,
  taxRates: [],
  deliveryMethods: [],
  figures: [
    { label: 'Customers', value: '100K', trend: 'none', change: '' },
    { label: 'Reviews', value: '30K', trend: 'up', change: '400 (22%)' },
    { label: 'New Registers', value: '1,200', trend: 'down', change: '90 (14%)' },
  ],
  socialLinks: { facebook: '', instagram: '', youtube: '' },
};

export function sellerName(seller: Seller): string {
  return seller.name || BRAND;
}
