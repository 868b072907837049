import { takingsQuerySchema, takingsSchema } from '@motorcycle-parts/shared/selling/takings/takings-schemas';
import { needs } from '../../people/roles/access.ts';
import { readAtOneMoment } from '../../platform/database/snapshot.ts';
import type { Api } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { takingsOf } from './takings.ts';

export function takingsRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/takings',
    {
      config: needs('reports.read'),
      schema: {
        summary: 'The money that came in and went out on a day, by method',
        querystring: takingsQuerySchema,
        response: { 200: takingsSchema },
      },
    },
    (request) => readAtOneMoment(db, (snapshot) => takingsOf(snapshot, request.query.day)),
  );
}
