import type { Overview } from '@motorcycle-parts/shared/reports/report-schemas';
import type { Settings, ShopInfo } from '@motorcycle-parts/shared/settings/settings-schemas';

export interface Step {
  label: string;
  text: string;
  to: string;
  done: boolean;
}

export function firstSteps(shop: ShopInfo, overview: Overview): Step[] {
  const step = (setting: keyof Settings, tab: string, label: string, text: string): Step => ({
    label,
    text,
    to: `/settings/${tab}`,
    done: shop.chosen.includes(setting),
  });
  return [
    step('seller', 'seller', "Seller's details", 'The name, address and tax number on your invoices.'),
    step(
      'paymentInstructions',
      'payment',
      'Payment instructions',
      'How to pay by transfer or at the counter.',
    ),
    shop.currencyLocked
      ? {
          ...step(
            'currency',
            'payment',
            'Currency',
            `Locked as ${shop.currency}, because you have been paid in it.`,
          ),
          done: true,
        }
      : step(
          'currency',
          'payment',
          'Currency',
          `Now ${shop.currency}. It locks when you are first paid for a part of your own.`,
        ),
    step('taxRates', 'tax', 'Tax', 'Your rates by country, or no tax.'),
    step('deliveryMethods', 'delivery', 'Delivery', 'Where you send parcels, or collection only.'),
    {
      label: 'Mail',
      text: 'A mail server, so that customers hear from you.',
      to: '/mail',
      done: !overview.mailFolder,
    },
    step('quantityLimits', 'orders', 'Quantity limits', 'Whether the last unit can be sold.'),
    step('figures', 'home', 'Home page figures', 'Put your own numbers in place of the examples.'),
  ];
}
