import { z } from 'zod';
import { PART_SETTINGS } from './catalogue/parts/part-schemas.ts';
import { STOCK_SETTINGS } from './catalogue/stock/stock-schemas.ts';
import { ABROAD_SETTINGS, TAX_SETTINGS } from './catalogue/tax/tax-settings.ts';
import { FACTOR_SETTINGS } from './people/second-factor/factor-settings.ts';
import { SELLER_SETTINGS } from './people/seller/seller-settings.ts';
import { SIGN_IN_SETTINGS } from './people/users/sign-in-settings.ts';
import { firebaseInfoSchema } from './people/users/user-schemas.ts';
import { CALENDAR_SETTINGS } from './platform/calendar/calendar-settings.ts';
import { MONEY_SETTINGS } from './platform/money/money-settings.ts';
import { initialValues, schemasOf, type ValuesOf } from './platform/settings/setting.ts';
import { DELIVERY_SETTINGS } from './selling/delivery/delivery-settings.ts';
import { INVOICE_SETTINGS } from './selling/invoices/invoice-settings.ts';
import { ORDER_SETTINGS } from './selling/orders/order-settings.ts';
import { SALES_QUOTE_SETTINGS } from './selling/quotes/sales-quote-settings.ts';
import { RETURN_SETTINGS } from './selling/returns/return-settings.ts';
import { STATEMENT_SETTINGS } from './selling/statements/statement-settings.ts';
import { TRADE_SETTINGS } from './selling/trade/trade-settings.ts';
import { LISTING_SETTINGS } from './site/listings/listing-schemas.ts';
import { SITE_SETTINGS } from './site/rendering/site-schemas.ts';

/** Every noun's settings, as `GET` and `PUT /settings` have them. */
export const SETTINGS = {
  ...MONEY_SETTINGS,
  ...CALENDAR_SETTINGS,
  ...SELLER_SETTINGS,
  ...SIGN_IN_SETTINGS,
  ...FACTOR_SETTINGS,
  ...PART_SETTINGS,
  ...STOCK_SETTINGS,
  ...TAX_SETTINGS,
  ...ABROAD_SETTINGS,
  ...DELIVERY_SETTINGS,
  ...ORDER_SETTINGS,
  ...INVOICE_SETTINGS,
  ...STATEMENT_SETTINGS,
  ...RETURN_SETTINGS,
  ...SALES_QUOTE_SETTINGS,
  ...TRADE_SETTINGS,
  ...LISTING_SETTINGS,
  ...SITE_SETTINGS,
};

export const DEFAULT_SETTINGS = initialValues(SETTINGS);

export const settingsSchema = z.object(schemasOf(SETTINGS));

/** What pages need to know about the shop besides its settings. */
export const shopFactsSchema = z.object({
  chosen: z.array(z.string()).describe('The settings that the owner has saved at least once'),
  currencyLocked: z.boolean(),
  hasCoupons: z.boolean().describe('Whether any coupon can be used today'),
  hasEnquiries: z.boolean(),
  hasFitment: z.boolean().describe('Whether any part, diagram or kit names a bike'),
  hasQuotes: z.boolean().describe('Whether the team has made any quote'),
  hasReturns: z.boolean().describe('Whether there is any return or withdrawal'),
  hasSamples: z.boolean(),
  hasPreset: z.boolean().describe("Whether the dealer's preset was applied, and can be undone"),
  trading: z.boolean().describe('Whether the owner has pressed "start trading"'),
  firebase: firebaseInfoSchema.nullable().describe('Null while the shop has built-in accounts'),
  sendsMail: z.boolean().describe('False while mail only goes to files'),
  stripe: z.object({ publishableKey: z.string() }).nullable(),
});

export type Settings = ValuesOf<typeof SETTINGS>;
export type ShopInfo = Settings & z.output<typeof shopFactsSchema>;
