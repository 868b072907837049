import {
  FEED_PATH,
  feedSummarySchema,
  PROBLEM_WORDS,
  type RefusedPart,
  refusedFilterSchema,
  refusedPartSchema,
} from '@motorcycle-parts/shared/office/feeds/feed-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Problem } from '@motorcycle-parts/shared/site/listings/listing-schemas';
import { z } from 'zod';
import { matchingIds } from '../../catalogue/search/search-parts.ts';
import { needs } from '../../people/roles/access.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import { giveWay } from '../../platform/database/give-way.ts';
import { readerOf } from '../../platform/database/reader.ts';
import type { Database } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import type { Api } from '../../platform/http/api.ts';
import { listQuery, rangeOf } from '../../platform/http/list-query.ts';
import { sendPage } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { currentVerdicts } from './verdicts.ts';

function reasonOf(problem: Problem): RefusedPart['reasons'][number] {
  const { label, advice } = PROBLEM_WORDS[problem];
  return { problem, message: `${label}. ${advice}` };
}

async function readRows(db: Database, ids: number[]) {
  const rows = await readerOf(db)
    .selectFrom('parts')
    .select(['id', 'name', 'sku', 'img'])
    .where(isAmong(db, 'id', ids))
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export function feedRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  const config = needs('parts.edit');

  api.get(
    '/feeds/google',
    {
      config,
      schema: {
        summary: "The address of Google's feed, and how many of its parts Google would refuse",
        description: `The feed itself is public, at \`${FEED_PATH}\` on the site.`,
        response: { 200: feedSummarySchema },
      },
    },
    async () => ({ address: shop.url + FEED_PATH, ...(await currentVerdicts(shop)).counts() }),
  );

  api.get(
    '/feeds/google/refusals',
    {
      config,
      schema: {
        summary: 'List the parts that Google would refuse, with the reasons',
        description: `The newest come first, or a search's best matches. Without a \`range\` it gives ${LIMITS.pageSize}.`,
        querystring: listQuery(['createdAt'], refusedFilterSchema),
        response: { 200: z.array(refusedPartSchema) },
      },
    },
    async ({ query: { range, sort, filter = {} } }, reply) => {
      const { q, problem } = filter;
      const verdicts = await currentVerdicts(shop);
      const named = filter._id ?? filter.id;
      const chosen = named && new Set(named.map(rowId));
      const found = q ? await matchingIds(db, { q }) : undefined;
      await giveWay();
      let ids = verdicts.refused(problem, found);
      if (chosen) ids = ids.filter((id) => chosen.has(id));
      if (!found && sort?.[1] !== 'ASC') ids.reverse();

      const [first, last] = rangeOf({ range });
      const rows = await readRows(db, [...ids.subarray(first, last + 1)]);
      const page = rows.map(
        ({ id, ...row }): RefusedPart => ({
          _id: String(id),
          ...row,
          reasons: verdicts.problemsOf(id).map(reasonOf),
        }),
      );
      return sendPage(reply, 'parts', JSON.stringify(page), { first, count: page.length, total: ids.length });
    },
  );
}
