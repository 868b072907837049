import {
  bikePageSchema,
  makePageSchema,
  makesSchema,
} from '@motorcycle-parts/shared/catalogue/bike-pages/bike-page-schemas';
import { keyed, optionalYear } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { z } from 'zod';
import { ANYONE } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import { notFound } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { readBuyersTerms } from '../parts/sale-terms.ts';
import { readAllMakes, readMakePage } from './bike-names.ts';
import { readBikePage } from './read-bike-page.ts';

// A slug can be longer than its name, as it spells out a plus.
const name = keyed(LIMITS.url).describe('Its name in any spelling, or its slug');

export function bikePageRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/bike-pages',
    { config: ANYONE, schema: { summary: 'The makes that have a page', response: { 200: makesSchema } } },
    async () => ({
      makes: (await readAllMakes(db)).map(({ make, models }) => ({ make, models: models.length })),
    }),
  );

  api.get(
    '/bike-pages/:make',
    {
      config: ANYONE,
      schema: {
        summary: "A make's models that have a part, a diagram or a kit",
        params: z.object({ make: name }),
        response: { 200: makePageSchema },
      },
    },
    async ({ params }) => {
      const page = await readMakePage(db, params.make);
      if (!page) throw notFound('make');
      return page;
    },
  );

  api.get(
    '/bike-pages/:make/:model',
    {
      config: ANYONE,
      schema: {
        summary: 'What the shop has for a bike: its parts by category, its diagrams and its kits',
        params: z.object({ make: name, model: name }),
        querystring: z.object({ year: optionalYear.optional() }),
        response: { 200: bikePageSchema },
      },
    },
    async ({ params, query: { year = null }, principal }) => {
      const page = await readBikePage(db, { ...params, year }, await readBuyersTerms(db, principal.user));
      if (!page) throw notFound('bike');
      return page;
    },
  );
}
