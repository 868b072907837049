import { existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { DIST } from '../config/program-files.ts';

export const STOREFRONT = join(DIST, 'storefront', 'client');
export const RENDERER = join(DIST, 'storefront', 'server', 'entry.mjs');
export const BACKOFFICE = join(DIST, 'backoffice');

/** A built app's files, without their compressed copies. None in development, where dev servers serve them. */
export function builtFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
}
