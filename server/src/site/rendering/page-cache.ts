import { hash } from 'node:crypto';
import type { ApiAnswer } from '@motorcycle-parts/shared/platform/api/api-answer';
import { LRUCache } from 'lru-cache';
import type { Shop } from '../../platform/shop.ts';
import type { PackedPage } from './packed-page.ts';
import { readyPages } from './ready-pages.ts';

// A page is made from the site's settings and from answers of the API, and is right for as long as those stay the same.
// So a kept page is checked by asking its calls again, and nothing that changes the shop has to know of this cache.

/** In a rush, a check counts for this many milliseconds from its start. */
const CHECK_LASTS = 800;
/** It is a rush once so many checks within a second have found no change. Until then every request has its own. */
const RUSH = 20;
const MOST_BYTES = 32 * 2 ** 20;
/** About what a page's objects, headers and fingerprints take. */
const OVERHEAD_BYTES = 2000;

export interface Answer extends ApiAnswer {
  /** The call does more than read, so a page that makes it is never kept. */
  hasEffect: boolean;
}

export type CallApi = (path: string) => Promise<Answer>;

export interface WantedPage {
  /** All that the page depends on, apart from the site and the API. */
  key: string;
  callApi?: CallApi;
  render(callApi: CallApi): Promise<PackedPage>;
}

interface Kept {
  page: PackedPage;
  /** The fingerprint of the answer to each call. */
  answers: Map<string, string>;
  checkedAt: number;
}

interface Cache {
  pages: LRUCache<string, Kept>;
  underWay: Map<string, { startedAt: number; page: Promise<PackedPage> }>;
  /** When the latest checks ended that found no change, the oldest first. */
  idleChecks: number[];
}

function sizeOf({ page, answers }: Kept, key: string): number {
  return page.gzipped.buffer.byteLength + 2 * [key, ...answers.keys()].join().length + OVERHEAD_BYTES;
}

/** Each version of the site has its own cache, which is freed with it. */
const caches = new WeakMap<object, Cache>();

function cacheOf(shop: Shop): Cache {
  const site = readyPages(shop);
  const cache = caches.get(site) ?? {
    pages: new LRUCache({ maxSize: MOST_BYTES, sizeCalculation: sizeOf }),
    underWay: new Map(),
    idleChecks: Array(RUSH).fill(Number.NEGATIVE_INFINITY),
  };
  caches.set(site, cache);
  return cache;
}

function fingerprint({ status, body }: ApiAnswer): string {
  return `${status} ${hash('sha256', body, 'base64')}`;
}

/** A check and the rendering that follows it share their calls. */
function askingOnce({ key, callApi }: WantedPage): CallApi {
  const asked = new Map<string, Promise<Answer>>();
  return (path) => {
    if (!callApi) throw new Error(`${key} may not call the API`);
    const answer = asked.get(path) ?? callApi(path);
    asked.set(path, answer);
    return answer;
  };
}

async function isUnchanged({ answers }: Kept, ask: CallApi): Promise<boolean> {
  const checks = [...answers].map(async ([path, before]) => fingerprint(await ask(path)) === before);
  return (await Promise.all(checks)).every(Boolean);
}

async function checkOrRender(cache: Cache, wanted: WantedPage): Promise<PackedPage> {
  const checkedAt = performance.now();
  const ask = askingOnce(wanted);
  const kept = cache.pages.get(wanted.key);
  if (kept && (await isUnchanged(kept, ask))) {
    kept.checkedAt = checkedAt;
    cache.idleChecks = [...cache.idleChecks.slice(1), performance.now()];
    return kept.page;
  }

  const answers = new Map<string, string>();
  let hasEffect = false;
  const page = await wanted.render(async (path) => {
    const answer = await ask(path);
    answers.set(path, fingerprint(answer));
    hasEffect ||= answer.hasEffect;
    return answer;
  });
  if (page.status === 200 && !hasEffect) cache.pages.set(wanted.key, { page, answers, checkedAt });
  else cache.pages.delete(wanted.key);
  return page;
}

/** The page as it is now or, in a rush, as it was less than a second ago. */
export async function cachedPage(shop: Shop, wanted: WantedPage): Promise<PackedPage> {
  const cache = cacheOf(shop);
  const now = performance.now();
  const isRush = now - (cache.idleChecks[0] as number) < 1000;
  const counts = (checkedAt: number): boolean => isRush && now - checkedAt < CHECK_LASTS;

  const kept = cache.pages.get(wanted.key);
  if (kept && (kept.answers.size === 0 || counts(kept.checkedAt))) return kept.page;
  const running = cache.underWay.get(wanted.key);
  if (running && counts(running.startedAt)) return running.page;

  const page = checkOrRender(cache, wanted);
  cache.underWay.set(wanted.key, { startedAt: now, page });
  return page.finally(() => {
    if (cache.underWay.get(wanted.key)?.page === page) cache.underWay.delete(wanted.key);
  });
}
