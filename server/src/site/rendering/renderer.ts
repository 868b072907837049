import { pathToFileURL } from 'node:url';
import type { Renderer } from '@motorcycle-parts/shared/site/rendering/renderer';
import { RENDERER } from './built-files.ts';

let loading: Promise<Renderer> | undefined;

/** Astro and React are loaded on first use, so that a shop whose pages are ready starts without them. */
export function loadRenderer(): Promise<Renderer> {
  loading ??= import(pathToFileURL(RENDERER).href);
  return loading;
}
