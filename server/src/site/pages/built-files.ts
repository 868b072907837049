import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { DIST } from '../../platform/config/program-files.ts';

export const STOREFRONT = join(DIST, 'storefront', 'client');
export const RENDERER = join(DIST, 'storefront', 'server', 'entry.mjs');
export const BACKOFFICE = join(DIST, 'backoffice');

/** The build cannot know the shop's address, so static pages hold this one (`site` in astro.config.js). */
export const BUILT_ORIGIN = 'https://shop.invalid';

/** A page of the built storefront. Undefined in development, where there is no build. */
export function builtPage(name: string): string | undefined {
  const file = join(STOREFRONT, name);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/** A built app's files, without their compressed copies. None in development, where dev servers serve them. */
export function builtFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
}
