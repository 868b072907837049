import { pathToFileURL } from 'node:url';
import type { Renderer } from '@motorcycle-parts/shared/site/rendering/renderer';
import { RENDERER } from './built-files.ts';

/** Astro and React are loaded on first use, so that a shop whose pages are ready starts without them. */
export function loadRenderer(): Promise<Renderer> {
  return import(pathToFileURL(RENDERER).href);
}
