import { z } from 'zod';
import { line, pictureAddress, required } from '../api/fields.ts';
import { LIMITS } from '../api/limits.ts';
import { setting, type ValuesOf } from '../settings/setting.ts';
import { FIRST_ACCENT, FIRST_NAME } from './brand.ts';

const colour = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#([0-9a-f]{3}){1,2}$/, 'must be a colour such as #1d4ed8')
  .overwrite((hex) => (hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex));

const appearanceSchema = z.object({
  name: required(line(LIMITS.shopName)).default(FIRST_NAME),
  logo: pictureAddress.default('').describe('Shown in place of the name'),
  icon: pictureAddress
    .default('')
    .describe("For the browser's tab, and beside the name where there is no logo"),
  accent: colour.default(FIRST_ACCENT),
});

const themeSchema = z.object({
  header: z.enum(['dark', 'light']).describe('Also of the footer, and of mail'),
  lettering: z.enum(['sport', 'plain', 'classic']).describe('Of headings'),
});

export const BRAND_SETTINGS = {
  appearance: setting(
    appearanceSchema,
    { name: FIRST_NAME, logo: '', icon: '', accent: FIRST_ACCENT },
    { published: true },
  ),
  theme: setting(themeSchema, { header: 'dark', lettering: 'sport' }, { published: true }),
};

export type Brand = ValuesOf<typeof BRAND_SETTINGS>;
