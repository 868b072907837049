import { randomUUID } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { setLocale } from '@motorcycle-parts/shared/platform/locale/locale';
import { freshSite } from '@motorcycle-parts/shared/site/rendering/site';
import type { Site } from '@motorcycle-parts/shared/site/rendering/site-schemas';
import pLimit, { type LimitFunction } from 'p-limit';
import { isLargeIndexLoading } from '../../catalogue/search/current-index.ts';
import { perDatabase } from '../../platform/database/per-database.ts';
import type { Policy } from '../../platform/http/security-headers.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import type { Shop } from '../../platform/shop.ts';
import { buildId, builtPages } from './built-files.ts';
import { accentPolicy } from './content-policy.ts';
import { type Outline, readSite } from './read-site.ts';
import { clearFailure, noteFailure, RETRY_AFTER } from './render-failures.ts';
import { loadRenderer } from './renderer.ts';

/** The pages that this instance serves, and what they were rendered from. */
interface Ready {
  site: Site;
  pages: Record<string, string>;
  /** Allows the style that holds her accent. */
  policy: Policy;
}

interface State {
  instance: string;
  ready: Ready;
  /** Renders wait for each other, so that an earlier one cannot replace a later. */
  inTurn: LimitFunction;
  failedAt?: number;
}

function readyOf(site: Site, pages: Ready['pages']): Ready {
  return { site, pages, policy: accentPolicy(site.appearance.accent) };
}

const stateOf = perDatabase(
  (): State => ({
    instance: randomUUID(),
    ready: readyOf(freshSite(), builtPages()),
    inTurn: pLimit(1),
  }),
);

export function readyPages({ db }: Shop): Ready {
  return stateOf(db).ready;
}

/** The last good pages are kept on disk, so that they outlast a restart during which rendering fails. */
function keptFile({ config }: Shop): string {
  return join(config.dataDir, 'pages.json');
}

async function keep(shop: Shop, { site, pages }: Ready): Promise<void> {
  const draft = `${keptFile(shop)}.${stateOf(shop.db).instance}`;
  await writeFile(draft, JSON.stringify({ build: buildId(), site, pages }));
  await rename(draft, keptFile(shop));
}

async function renderChanges(shop: Shop, state: State, outline?: Outline): Promise<void> {
  // Renders take turns, so one that waited for the index would hold back every change of words.
  const known = (await isLargeIndexLoading(shop.db)) ? state.ready.site : undefined;
  const site = await readSite(shop.db, { outline: outline ?? known });
  setLocale(site.locale);
  if (isDeepStrictEqual(site, state.ready.site)) return;
  const isBuilt = 'index.html' in builtPages();
  state.ready = readyOf(site, isBuilt ? await (await loadRenderer()).renderAll(site) : {});
  if (isBuilt)
    await keep(shop, state.ready).catch((err: unknown) => shop.log.warn({ err }, 'The pages were not kept'));
}

/** Renders the pages again if anything that they show has changed. If that fails, the old ones stay. */
export function renderSite(shop: Shop, outline?: Outline): Promise<void> {
  const state = stateOf(shop.db);

  async function attempt(): Promise<void> {
    try {
      await renderChanges(shop, state, outline);
      if (state.failedAt) await clearFailure(shop.db, state.instance);
      state.failedAt = undefined;
    } catch (err) {
      if (!state.failedAt) shop.log.error({ err }, 'The pages could not be rendered, so the old ones stay');
      state.failedAt = Date.now();
      // If the database is the cause, this fails too, and the next attempt writes it.
      await noteFailure(shop.db, state.instance).catch(() => undefined);
    }
  }

  return state.inTurn(attempt);
}

/** Gets the pages ready before the first request. Those kept by another build name scripts that are gone. */
export async function openSite(shop: Shop): Promise<void> {
  const kept = await readFile(keptFile(shop), 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
  if (kept && 'index.html' in builtPages() && kept.build === buildId())
    stateOf(shop.db).ready = readyOf(kept.site, kept.pages);
  // The start does not wait for the catalogue's index. The job brings the categories and brands up to date.
  await renderSite(shop, kept?.site ?? freshSite());
}

/** Picks up what was saved on another instance, and changes to the catalogue. */
async function followSite(shop: Shop): Promise<void> {
  const { failedAt = 0 } = stateOf(shop.db);
  if (Date.now() - failedAt >= RETRY_AFTER) await renderSite(shop);
}

export const SITE_JOBS: Job[] = [{ every: 250, run: followSite }];
