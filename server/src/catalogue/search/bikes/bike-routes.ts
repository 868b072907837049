import {
  bikeChoicesQuerySchema,
  bikeChoicesSchema,
} from '@motorcycle-parts/shared/catalogue/fitment/bike-choice-schemas';
import { ANYONE } from '../../../people/roles/access.ts';
import type { Api } from '../../../platform/http/api.ts';
import type { Shop } from '../../../platform/shop.ts';
import { currentIndex } from '../current-index.ts';
import { guardVisibility } from '../part-list-routes.ts';
import { namesOf, rangesWithParts, yearsCovered } from './bike-choices.ts';

export function bikeRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/bikes',
    {
      config: ANYONE,
      schema: {
        summary: "The makes that have parts, a make's models, and a model's years",
        querystring: bikeChoicesQuerySchema,
        response: { 200: bikeChoicesSchema },
      },
    },
    async (request) => {
      const { make, model, visibility } = request.query;
      const withHidden = visibility === 'all';
      guardVisibility(request, { visibility });
      const index = await currentIndex(db);
      const { models } = index;
      return {
        makes: index.remember(`makes:${withHidden}`, () => namesOf(models.all, 'make', withHidden)),
        models: make ? namesOf(models.find(make), 'model', withHidden) : [],
        years:
          make && model ? yearsCovered(rangesWithParts(index, models.find(make, model), withHidden)) : [],
      };
    },
  );
}
