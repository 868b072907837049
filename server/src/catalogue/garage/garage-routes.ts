import { mergeGarage, withoutBike } from '@motorcycle-parts/shared/catalogue/garage/garage';
import {
  addedBikesSchema,
  askedBikesSchema,
  garageSchema,
} from '@motorcycle-parts/shared/catalogue/garage/garage-schemas';
import { z } from 'zod';
import { ANYONE, SIGNED_IN, userOf } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { bikeParameter } from '../fitment/bike-parameter.ts';
import { currentModel, currentModels } from '../fitment/merged-models.ts';
import { changeGarage, readGarage } from './garage.ts';

const response = { 200: garageSchema };

export function garageRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/garage',
    { config: SIGNED_IN, schema: { summary: "The caller's bikes", response } },
    async (request) => ({
      bikes: await readGarage(db, userOf(request).id),
    }),
  );

  api.post(
    '/garage',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Put bikes first in the garage, and keep the others',
        description: 'Send the bikes that a visitor chose once, when she logs in.',
        body: addedBikesSchema,
        response,
      },
    },
    async (request) => {
      const added = await currentModels(db, request.body.bikes);
      return { bikes: await changeGarage(db, userOf(request).id, (bikes) => mergeGarage(bikes, added)) };
    },
  );

  api.delete(
    '/garage',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Take a bike out of the garage',
        querystring: z.object({ bike: bikeParameter }),
        response,
      },
    },
    async (request) => {
      const bike = await currentModel(db, request.query.bike);
      return { bikes: await changeGarage(db, userOf(request).id, (bikes) => withoutBike(bikes, bike)) };
    },
  );

  api.post(
    '/bikes/current',
    {
      config: ANYONE,
      schema: {
        summary: 'The same bikes in the same order, as the shop spells them after merges',
        body: askedBikesSchema,
        response,
      },
    },
    async ({ body }) => ({
      bikes: await currentModels(
        db,
        body.bikes.map((bike) => ({ ...bike, year: bike.year ?? null })),
      ),
    }),
  );
}
