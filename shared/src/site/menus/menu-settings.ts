import { z } from 'zod';
import { line, linkAddress, optionalWebAddress, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { setting } from '../../platform/settings/setting.ts';
import { POLICIES } from '../pages/page-address.ts';

const menuSchema = z
  .array(z.object({ label: required(line(LIMITS.linkLabel)), link: required(linkAddress) }))
  .max(LIMITS.menuLinks);

const footerSchema = z.object({
  description: line(LIMITS.blurb).describe('Also what search engines are told about the shop'),
  copyright: line(LIMITS.blurb).describe('{name} and {year} are filled in'),
});

const socialLinksSchema = z.object({
  facebook: optionalWebAddress,
  instagram: optionalWebAddress,
  youtube: optionalWebAddress,
});

export const MENU_SETTINGS = {
  headerMenu: setting(menuSchema, [
    { label: 'Home', link: '/' },
    { label: 'Blogs', link: '/blogs' },
    { label: 'Purchase', link: '/purchase' },
    { label: 'My Portfolio', link: '/portfolio' },
  ]),
  footerMenu: setting(
    menuSchema,
    (['contact', 'returns', 'privacy'] as const).map((slug) => ({ label: POLICIES[slug], link: `/${slug}` })),
  ),
  footer: setting(footerSchema, {
    description: 'Spare parts, oils and riding gear for people who look after their own motorcycles.',
    copyright: 'Copyright © 2022 {name}. All rights reserved.',
  }),
  socialLinks: setting(socialLinksSchema, { facebook: '', instagram: '', youtube: '' }, { published: true }),
};

export type Menu = z.output<typeof menuSchema>;
