import { z } from 'zod';
import { BRAND_SETTINGS } from '../../platform/brand/brand-settings.ts';
import { LOCALE_SETTINGS } from '../../platform/locale/locale-settings.ts';
import { schemasOf, type ValuesOf } from '../../platform/settings/setting.ts';
import { TRADE_SETTINGS } from '../../selling/trade/trade-settings.ts';
import { WITHDRAWAL_SETTINGS } from '../../selling/withdrawals/withdrawal-settings.ts';
import { HOME_SETTINGS, homeSchema, sectionNameField } from '../home/home-settings.ts';
import { MENU_SETTINGS } from '../menus/menu-settings.ts';
import { PAGE_SETTINGS, pageChangesSchema, pageKindField, pageSchema } from '../pages/page-schemas.ts';

/** The settings that pages are rendered from. */
export const SITE_SETTINGS = {
  ...BRAND_SETTINGS,
  ...LOCALE_SETTINGS,
  ...HOME_SETTINGS,
  ...MENU_SETTINGS,
  ...PAGE_SETTINGS,
  ...WITHDRAWAL_SETTINGS,
  ...TRADE_SETTINGS,
};

const settingsSchema = z.object(schemasOf(SITE_SETTINGS));

const articleSchema = pageSchema
  .pick({ slug: true, title: true, topic: true, date: true, picture: true, body: true })
  .extend({ hasMore: z.boolean().describe('Whether `body` is only the start of the article') });

const categorySchema = z.object({ name: z.string(), address: z.string(), picture: z.string() });

/** All that the ready-made pages show, and nothing that is hidden. */
export const siteSchema = settingsSchema.omit({ homeSections: true }).extend({
  sections: z.array(sectionNameField),
  home: homeSchema.partial(),
  footer: z.object({ description: z.string(), copyright: z.string() }),
  articles: z.array(articleSchema),
  categories: z.array(categorySchema),
  brands: z.array(z.string()),
  hasTerms: z.boolean().describe('Whether /terms has been written'),
  termsAddress: z.string().describe('What the checkout links to. Empty if the shop has no terms'),
  guestCheckout: z.boolean(),
  delivers: z.boolean().describe('Whether there is any delivery method'),
});

export const previewSchema = z.object({
  path: z.enum(['/', '/blogs']).optional().describe('The default is the home page'),
  settings: settingsSchema.partial().optional().describe('Shown in place of the saved ones'),
  page: pageChangesSchema.extend({ kind: pageKindField }).optional().describe('Shown in place of `path`'),
});

export const siteStatusSchema = z.object({
  problem: z.string().nullable().describe('Why customers still see the pages from before the last change'),
});

export type SiteSettings = ValuesOf<typeof SITE_SETTINGS>;
export type Site = z.output<typeof siteSchema>;
export type Preview = z.output<typeof previewSchema>;
export type SiteStatus = z.output<typeof siteStatusSchema>;
