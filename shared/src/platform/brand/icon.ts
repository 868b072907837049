import { FIRST_ACCENT, FIRST_NAME, pngAddress } from './brand.ts';
import type { Brand } from './brand-settings.ts';
import { paletteOf } from './palette.ts';

/** Whether the shop still has the name and colour that its built-in pictures were drawn with. */
export function isUnbranded({ name, accent }: Brand['appearance']): boolean {
  return name === FIRST_NAME && accent === FIRST_ACCENT;
}

/** Her icon or, until she has one, her initial on her colour. */
export function iconOf(appearance: Brand['appearance']): string {
  if (appearance.icon) return pngAddress('icon', appearance.icon);
  if (isUnbranded(appearance)) return '/favicon.svg';
  const initial = /[\p{L}\p{N}]/u.exec(appearance.name)?.[0].toUpperCase() ?? '';
  const palette = paletteOf(appearance.accent);
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="12" fill="${palette.brand}"/>` +
    `<text x="32" y="47" font-family="Arial,sans-serif" font-size="42" font-weight="700" text-anchor="middle" fill="${palette['on-brand']}">${initial}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
