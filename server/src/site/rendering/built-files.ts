import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { DIST } from '../../platform/config/program-files.ts';

export const STOREFRONT = join(DIST, 'storefront', 'client');
export const RENDERER = join(DIST, 'storefront', 'server', 'entry.mjs');
export const BACKOFFICE = join(DIST, 'backoffice');

let pages: Record<string, string> | undefined;

function readPages(): Record<string, string> {
  const files = builtFiles(STOREFRONT).filter((file) => file.endsWith('.html'));
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(STOREFRONT, file), 'utf8')]));
}

/** The pages of a new shop, by file name. None in development, where there is no build. */
export function builtPages(): Record<string, string> {
  pages ??= readPages();
  return pages;
}

/** Differs from one build to the next. */
export function buildId(): string {
  return readFileSync(join(DIST, 'storefront', 'build-id'), 'utf8');
}

const listings = new Map<string, string[]>();

/** A built app's files, without their compressed copies. None in development, where dev servers serve them. */
export function builtFiles(folder: string): string[] {
  const files = listings.get(folder) ?? listFiles(folder);
  listings.set(folder, files);
  return files;
}

function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
}
