import {
  type BikeChoices,
  bikeChoicesQuerySchema,
  bikeChoicesSchema,
} from '@motorcycle-parts/shared/catalogue/fitment/bike-choice-schemas';
import type { z } from 'zod';
import { ANYONE } from '../../../people/roles/access.ts';
import type { Database } from '../../../platform/database/tables.ts';
import type { Api } from '../../../platform/http/api.ts';
import type { Shop } from '../../../platform/shop.ts';
import { currentIndex } from '../current-index.ts';
import { guardVisibility } from '../part-list-routes.ts';
import { namesOf, rangesWithParts, yearsCovered } from './bike-choices.ts';

export async function bikeChoices(
  db: Database,
  { make, model, visibility }: z.output<typeof bikeChoicesQuerySchema>,
): Promise<BikeChoices> {
  const withHidden = visibility === 'all';
  const index = await currentIndex(db);
  const { models } = index;
  return {
    makes: index.remember(`makes:${withHidden}`, () => namesOf(models.all, 'make', withHidden)),
    models: make ? namesOf(models.find(make), 'model', withHidden) : [],
    years: make && model ? yearsCovered(rangesWithParts(index, models.find(make, model), withHidden)) : [],
  };
}

export function bikeRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/bikes',
    {
      config: ANYONE,
      schema: {
        summary: "The makes that have parts, a make's models, and a model's years",
        description: 'Fitment with an open end is offered from 1950 to next year.',
        querystring: bikeChoicesQuerySchema,
        response: { 200: bikeChoicesSchema },
      },
    },
    (request) => {
      guardVisibility(request, { visibility: request.query.visibility });
      return bikeChoices(db, request.query);
    },
  );
}
