import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { Generated } from 'kysely';
import { sql } from 'kysely';
import { now } from '../../platform/database/values.ts';
import { countAttempt } from '../../platform/http/rate-limit.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    search_misses: {
      id: Generated<number>;
      query: string;
      query_key: string;
      count: number;
      searched_at: string;
    };
  }
}

/** Marks the answer to a search that is counted, so that no cache answers in its place. */
export const COUNTED_HEADER = 'search-counted';

const LONGEST_KEY = 200;

/** Counts a search that found nothing. Past a rate limit, a network's searches are still answered but not counted. */
export async function recordMiss(shop: Shop, query: string, network: string): Promise<void> {
  // The key is cut to length after folding, because Unicode normalisation can turn one character into many.
  const key = [...keyOf(query)].slice(0, LONGEST_KEY).join('');
  if (!key) return;
  try {
    await countAttempt(shop, { name: 'search-miss', of: network, attempts: 60, minutes: 10 });
  } catch (error) {
    if (error instanceof Refusal) return;
    throw error;
  }
  const { db } = shop;
  const { count } = await db
    .insertInto('search_misses')
    .values({ query, query_key: key, count: 1, searched_at: now() })
    .onConflict((known) =>
      known.column('query_key').doUpdateSet({ count: sql`search_misses.count + 1`, searched_at: now() }),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  if (count > 1) return;

  const stalest = db
    .selectFrom('search_misses')
    .select('id')
    .orderBy('searched_at', 'desc')
    .orderBy('id', 'desc')
    .offset(LIMITS.searchMisses)
    .limit(LIMITS.searchMisses);
  await db.deleteFrom('search_misses').where('id', 'in', stalest).execute();
}
