import { taxProblems } from '@motorcycle-parts/shared/catalogue/tax/tax-problems';
import type { Overview } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { DEFAULT_SETTINGS, type Settings, type ShopInfo } from '@motorcycle-parts/shared/settings';

export interface Step {
  label: string;
  text: string;
  to: string;
  done: boolean;
}

/** A step is done once its setting is saved, unless what was saved leaves something to do. */
export function firstSteps(shop: ShopInfo, overview: Overview): Step[] {
  const { seller, currency, currencyLocked, figures } = shop;
  const saved = (setting: keyof Settings): boolean => shop.chosen.includes(setting);
  const faulty = taxProblems(shop).map(({ setting }) => setting);
  const isExample = ({ label, value }: Settings['figures'][number]): boolean =>
    DEFAULT_SETTINGS.figures.some((example) => example.label === label && example.value === value);
  const showsFigures = shop.homeSections.some(({ name, shown }) => name === 'summary' && shown);
  return [
    {
      label: 'Name and look',
      text: 'Your name, logo and colour, on every page, mail and invoice.',
      to: '/website/look',
      done: saved('appearance'),
    },
    {
      label: "Seller's details",
      text: 'The name, address and country on your invoices, and your tax number if you have one.',
      to: '/settings/seller',
      done: Boolean(seller.name && seller.address && seller.country) && !faulty.includes('seller'),
    },
    {
      label: 'Payment instructions',
      text: 'How to pay by transfer or at the counter.',
      to: '/settings/payment',
      done: saved('paymentInstructions'),
    },
    {
      label: 'Currency',
      text: currencyLocked
        ? `Locked as ${currency}, because you have been paid in it.`
        : `Now ${currency}. It locks when you are first paid for a part of your own.`,
      to: '/settings/payment',
      done: currencyLocked || saved('currency'),
    },
    {
      label: 'Tax',
      text: 'Your rates by country, or no tax.',
      to: '/settings/tax',
      done: saved('taxRates') && !faulty.includes('taxRates'),
    },
    {
      label: 'Delivery',
      text: 'Where you send parcels, or collection only.',
      to: '/settings/delivery',
      done: saved('deliveryMethods'),
    },
    {
      label: 'Mail',
      text: 'A mail server that takes your mail, so that customers hear from you.',
      to: '/mail',
      done: !overview.mailFolder && overview.mailProblems === 0,
    },
    {
      label: 'Quantity limits',
      text: 'Whether the last unit can be sold.',
      to: '/settings/orders',
      done: saved('quantityLimits'),
    },
    {
      label: 'Home page figures',
      text: 'Put your own numbers in place of the three examples, or hide them.',
      to: '/website/home',
      done: !showsFigures || !figures.some(isExample),
    },
  ];
}
