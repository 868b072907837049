import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { setting } from '@motorcycle-parts/shared/platform/settings/setting';
import { SETTINGS, type Settings } from '@motorcycle-parts/shared/settings';
import { showing } from '@motorcycle-parts/shared/site/home/home-settings';
import { z } from 'zod';
import { withCatalogue } from '../../catalogue/parts/locks.ts';
import type { Database } from '../../platform/database/tables.ts';
import {
  chosenSettings,
  forgetSettings,
  readShopSettings,
  storeSettings,
} from '../../platform/settings/settings.ts';
import { logSettings } from './log-settings.ts';

/** What she had saved for each setting that the preset changed, or null where she had saved nothing. */
const UNDO = { beforePreset: setting(z.record(z.string(), z.unknown()).nullable(), null) };

const DROPPED_LINKS = ['/blogs', '/purchase', '/portfolio'];
const ADDED_LINKS = [
  { label: 'Bikes', link: '/bikes' },
  { label: 'Categories', link: '/categories' },
  { label: 'Returns', link: '/returns' },
  { label: 'Contact', link: '/contact' },
];

/** A parts dealer's shop. Words and links that she has written herself stay. */
function dealerSettings({ headerMenu, footer, blog, returnDays }: Settings): Partial<Settings> {
  const first = { blog: SETTINGS.blog.initial, footer: SETTINGS.footer.initial };
  const kept = headerMenu.filter(({ link }) => !DROPPED_LINKS.includes(link));
  const added = ADDED_LINKS.filter(({ link }) => !kept.some((each) => each.link === link));
  return {
    homeSections: showing('finder', 'categories', 'brands', 'row'),
    headerMenu: [...kept, ...added].slice(0, LIMITS.menuLinks),
    footer:
      footer.copyright === first.footer.copyright ? { ...footer, copyright: '© {year} {name}' } : footer,
    blog: {
      title: blog.title === first.blog.title ? 'Blog' : blog.title,
      intro: blog.intro === first.blog.intro ? 'News and advice from the shop.' : blog.intro,
      samples: false,
    },
    guestCheckout: true,
    warehouse: true,
    tradeAccounts: true,
    orderPad: true,
    withdrawalForm: true,
    returnDays: returnDays || 30,
    portfolio: false,
    googleButton: 'working',
  };
}

export async function hasPreset(db: Database): Promise<boolean> {
  return (await readShopSettings(db, UNDO)).beforePreset !== null;
}

/** Does nothing the second time, so that undoing it still leads back to her own settings. */
export function applyPreset(db: Database, actorId: number | null): Promise<void> {
  return withCatalogue(db, async (trx) => {
    if (await hasPreset(trx)) return;
    const before = await readShopSettings(trx, SETTINGS);
    const changes = dealerSettings(before);
    const chosen: Record<string, unknown> = await chosenSettings(trx, SETTINGS);
    const beforePreset = Object.fromEntries(Object.keys(changes).map((name) => [name, chosen[name] ?? null]));
    await storeSettings(trx, { ...changes, beforePreset });
    await logSettings(trx, actorId, before, "The dealer's preset was applied");
  });
}

export function undoPreset(db: Database, actorId: number): Promise<void> {
  return withCatalogue(db, async (trx) => {
    const withPreset = await readShopSettings(trx, SETTINGS);
    const before = Object.entries((await readShopSettings(trx, UNDO)).beforePreset ?? {});
    await forgetSettings(trx, [...Object.keys(UNDO), ...before.map(([name]) => name)]);
    await storeSettings(trx, Object.fromEntries(before.filter(([, value]) => value !== null)));
    await logSettings(trx, actorId, withPreset, "The dealer's preset was undone");
  });
}
