import { outcomeSchema } from '@motorcycle-parts/shared/platform/attempts/attempt-schemas';
import { z } from 'zod';
import { SIGNED_IN, userOf } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import { idempotencyKey } from '../../platform/http/idempotency.ts';
import type { Shop } from '../../platform/shop.ts';
import { outcomeOf } from './outcomes.ts';

export function attemptRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/attempts',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'What came of your request with this Idempotency-Key',
        querystring: z.object({ key: idempotencyKey }),
        response: { 200: outcomeSchema },
      },
    },
    async (request) => {
      const attempt = await db
        .selectFrom('attempts')
        .selectAll()
        .where('key', '=', request.query.key)
        .where('actor_id', '=', userOf(request).id)
        .executeTakeFirst();
      return outcomeOf(db, attempt);
    },
  );
}
