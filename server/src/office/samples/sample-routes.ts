import { deletedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { needs } from '../../people/roles/access.ts';
import { ACKNOWLEDGED, type Api } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { removeSamples } from './samples.ts';

export function sampleRoutes(api: Api, { db }: Shop): void {
  api.delete(
    '/samples',
    {
      config: needs('settings.change'),
      schema: {
        summary: 'Remove all sample parts, diagrams, kits and reviews',
        response: { 200: deletedSchema },
      },
    },
    async () => ({ ...ACKNOWLEDGED, deletedCount: await db.transaction().execute(removeSamples) }),
  );
}
