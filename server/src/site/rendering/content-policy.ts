import { hash } from 'node:crypto';
import { accentStyle } from '@motorcycle-parts/shared/platform/brand/palette';
import type { Policy } from '../../platform/http/security-headers.ts';

const COMMON: Policy = {
  'default-src': ["'self'"],
  'script-src': ["'self'"],
  'style-src': ["'self'"],
  'connect-src': ["'self'"],
  // A part's picture may be a link to any host.
  'img-src': ["'self'", 'https:', 'http:', 'data:', 'blob:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

/** react-admin writes its styles at run time. Scripts stay as strict as everywhere else. */
export const BACKOFFICE_POLICY: Policy = { 'style-src': ["'unsafe-inline'"] };

function hashOf(code: string): string {
  return `'sha256-${hash('sha256', code, 'base64')}'`;
}

function inlineHashes(html: string, tag: 'script' | 'style'): string[] {
  const blocks = html.matchAll(new RegExp(`<${tag}\\b[^>]*>([\\s\\S]*?)</${tag}>`, 'g'));
  return [...blocks].flatMap(([, code]) => (code ? [hashOf(code)] : []));
}

/** The one piece of inline code that is not in the build. It is made from a checked colour. */
export function accentPolicy(accent: string): Policy {
  const style = accentStyle(accent);
  return { 'style-src': style ? [hashOf(style)] : [] };
}

/** Allows the inline code of a page that the build made. Never pass it a page that holds users' text. */
export function inlineCodeOf(builtHtml: string): Policy {
  return { 'script-src': inlineHashes(builtHtml, 'script'), 'style-src': inlineHashes(builtHtml, 'style') };
}

export function policyHeader(...additions: Policy[]): string {
  const merged: Policy = {};
  for (const [directive, sources] of [COMMON, ...additions].flatMap((policy) => Object.entries(policy))) {
    merged[directive] = [...new Set([...(merged[directive] ?? []), ...sources])];
  }
  return Object.entries(merged)
    .map(([directive, sources]) => `${directive} ${sources.join(' ')}`)
    .join('; ');
}
