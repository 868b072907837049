import { ABROAD_SETTINGS, TAX_SETTINGS } from '../../catalogue/tax/tax-settings.ts';
import { SELLER_SETTINGS } from '../../people/seller/seller-settings.ts';
import { MONEY_SETTINGS } from '../../platform/money/money-settings.ts';
import type { ValuesOf } from '../../platform/settings/setting.ts';
import { DELIVERY_SETTINGS } from '../delivery/delivery-settings.ts';

/** All the settings that decide what a basket costs. */
export const PRICING_SETTINGS = {
  ...MONEY_SETTINGS,
  ...SELLER_SETTINGS,
  ...TAX_SETTINGS,
  ...ABROAD_SETTINGS,
  ...DELIVERY_SETTINGS,
};

export type PricingSettings = ValuesOf<typeof PRICING_SETTINGS>;
