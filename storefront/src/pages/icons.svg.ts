import { icons as mdi } from '@iconify-json/mdi';
import { ICON_NAMES, type IconName } from '../platform/ui/icon-names.ts';

export const prerender = true;

function symbol(name: IconName): string {
  const icon = mdi.icons[name];
  if (!icon) throw new Error(`There is no icon named ${name}`);
  return `<symbol id="${name}" viewBox="0 0 24 24">${icon.body}</symbol>`;
}

export function GET(): Response {
  const sprite = `<svg xmlns="http://www.w3.org/2000/svg">${ICON_NAMES.map(symbol).join('')}</svg>`;
  return new Response(sprite, { headers: { 'Content-Type': 'image/svg+xml' } });
}
