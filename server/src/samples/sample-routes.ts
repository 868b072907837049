import { deletedSchema } from '@motorcycle-parts/shared/api/answer-schemas';
import { ADMIN } from '../http/access.ts';
import { ACKNOWLEDGED, type Api } from '../http/api.ts';
import type { Shop } from '../shop.ts';
import { removeSamples } from './samples.ts';

export function sampleRoutes(api: Api, { db }: Shop): void {
  api.delete(
    '/samples',
    {
      config: ADMIN,
      schema: { summary: 'Remove all sample parts and reviews', response: { 200: deletedSchema } },
    },
    async () => ({ ...ACKNOWLEDGED, deletedCount: await db.transaction().execute(removeSamples) }),
  );
}
