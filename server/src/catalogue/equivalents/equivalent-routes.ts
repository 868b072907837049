import {
  equivalentSchema,
  matchSchema,
  strikeSchema,
} from '@motorcycle-parts/shared/catalogue/equivalents/equivalent-schemas';
import { acknowledgedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { id } from '@motorcycle-parts/shared/platform/api/fields';
import { z } from 'zod';
import { ANYONE, needs } from '../../people/roles/access.ts';
import { ACKNOWLEDGED, type Api, idParams } from '../../platform/http/api.ts';
import { notFound } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { WITH_BIKE } from '../fitment/bike-parameter.ts';
import { requirePart } from '../parts/find-parts.ts';
import { readBuyersTerms, readSaleTerms } from '../parts/sale-terms.ts';
import { matchesOf } from './equivalents.ts';
import { setStruck } from './false-matches.ts';
import { pageEquivalents } from './page-equivalents.ts';

export function equivalentRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/parts/:id/equivalents',
    {
      config: ANYONE,
      schema: {
        summary: 'The parts that share a number with this one, those in stock first',
        description: 'Its `replacement` and its `options` are left out.',
        params: idParams,
        querystring: z.object(WITH_BIKE),
        response: { 200: z.array(equivalentSchema) },
      },
    },
    async ({ params, query, principal }) => {
      const [part, terms] = await Promise.all([
        requirePart(db, params.id),
        readBuyersTerms(db, principal.user),
      ]);
      if (part.hidden) throw notFound('part');
      return pageEquivalents(db, part, { terms, bike: query.bike });
    },
  );

  api.get(
    '/parts/:id/matches',
    {
      config: needs('parts.edit'),
      schema: {
        summary: 'The parts that share a number with this one, with those that are hidden or struck',
        params: idParams,
        response: { 200: z.array(matchSchema) },
      },
    },
    async ({ params }) => matchesOf(db, (await requirePart(db, params.id)).id, await readSaleTerms(db)),
  );

  api.put(
    '/parts/:id/matches/:partId',
    {
      config: needs('parts.edit'),
      schema: {
        summary: 'Strike a false match in both directions, or undo that',
        params: idParams.extend({ partId: id }),
        body: strikeSchema,
        response: { 200: acknowledgedSchema },
      },
    },
    async ({ params, body }) => {
      const [one, other] = await Promise.all([requirePart(db, params.id), requirePart(db, params.partId)]);
      await setStruck(db, one.id, other.id, body.struck);
      return ACKNOWLEDGED;
    },
  );
}
