import { z } from 'zod';
import { line, pasted, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';

/** Where a redirect came from: an import of parts, a file of redirects, the owner, or a page that was renamed. */
const SOURCES = ['import', 'file', 'owner', 'renamed'] as const;

const WHOLE_ADDRESS = /^https?:\/\/[^/?#]+/i;
/** People leave out the scheme. The name of a page, such as pads.html, is no host. */
const BARE_HOST = /^(www\.[^/]+|[\w-]+(\.[\w-]+)*\.(?!html?\b|php\b|aspx?\b)[a-z]{2,}(?=\/))/i;
const OTHER_SCHEME = /^(?!https?:\/\/)[a-z][a-z\d+.-]*:/i;

/** Gives a path its first slash, and a site its scheme. */
function completed(text: string): string {
  if (text === '' || WHOLE_ADDRESS.test(text) || OTHER_SCHEME.test(text)) return text;
  if (BARE_HOST.test(text.replace(/^\/\//, ''))) return `https://${text.replace(/^\/\//, '')}`;
  return text.startsWith('/') ? text : `/${text}`;
}

function isAddress(text: string): boolean {
  if (text.includes('\\')) return false;
  return /^\/(?!\/)/.test(text) || (WHOLE_ADDRESS.test(text) && URL.canParse(text));
}

/** The host of a whole address, without `www.`. A path has none. */
export function siteOf(address: string): string | undefined {
  return URL.parse(completed(address))?.host.replace(/^www\./, '');
}

export function withoutSite(address: string): string {
  return address.replace(WHOLE_ADDRESS, '').replace(/^\/*/, '/');
}

const addressField = required(pasted(line(LIMITS.url)))
  .overwrite(completed)
  .refine(isAddress, 'must be a path such as /pages/about, or an address that starts with https://');

export const redirectFieldsSchema = z.object({
  from: addressField
    .refine((text) => !/\*|^\/\^/.test(text), 'must be one address, not a pattern with * or ^')
    .describe('A path, with or without a query. Of a whole address, the site is dropped'),
  to: addressField.describe("A path of this shop, or another site's address"),
});

export const redirectSchema = z.object({
  _id: z.string(),
  from: z.string(),
  to: z.string(),
  source: z.enum(SOURCES),
  status: z
    .enum(['works', 'live_page', 'stand_in', 'no_page'])
    .describe(
      '`live_page`: unused, because the shop has a page at `from`. `stand_in`: its part is hidden or deleted. `no_page`: it ends in a 404',
    ),
  leadsTo: z.string().nullable().describe('The end of its chain'),
  createdAt: z.string(),
});

export const redirectFilterSchema = z
  .strictObject({ q: line(LIMITS.search), source: z.enum(SOURCES) })
  .partial();

export const missingPageSchema = z.object({
  _id: z.string(),
  address: z.string(),
  count: z.number(),
  seenAt: z.string(),
});

export type RedirectSource = (typeof SOURCES)[number];
export type RedirectFields = z.output<typeof redirectFieldsSchema>;
export type Redirect = z.output<typeof redirectSchema>;
export type MissingPage = z.output<typeof missingPageSchema>;
