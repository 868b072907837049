import { z } from 'zod';
import { line, paragraphs, pasted } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import type { Brand } from '../../platform/brand/brand-settings.ts';
import { countryField } from '../../platform/places/place-schemas.ts';
import { setting } from '../../platform/settings/setting.ts';
import { isEmail } from '../users/email.ts';

const sellerSchema = z.object({
  name: line(LIMITS.name).describe('The legal name'),
  address: paragraphs(LIMITS.note),
  country: z.union([z.literal(''), countryField], 'must be a two-letter country code, such as NL'),
  region: line(LIMITS.label),
  taxNumber: pasted(line(LIMITS.label)),
  email: pasted(line(LIMITS.email)).refine(
    (email) => !email || isEmail(email),
    'must be a valid e-mail address',
  ),
  phone: pasted(line(LIMITS.phone)),
});

const NOBODY = { name: '', address: '', country: '', region: '', taxNumber: '', email: '', phone: '' };

export const SELLER_SETTINGS = { seller: setting(sellerSchema, NOBODY, { published: true }) };

export type Seller = z.output<typeof sellerSchema>;

/** Her legal name or, until she has given it, the shop's. */
export function sellerName({ seller, appearance }: { seller: Seller } & Pick<Brand, 'appearance'>): string {
  return seller.name || appearance.name;
}
