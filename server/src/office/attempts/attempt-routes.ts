import { outcomeSchema } from '@motorcycle-parts/shared/platform/attempts/attempt-schemas';
import { z } from 'zod';
import { ANYONE, bearerOf, userOf } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import { idempotencyKey } from '../../platform/http/idempotency.ts';
import type { Shop } from '../../platform/shop.ts';
import { guestAttemptWithKey, isRandomKey } from '../../selling/guests/guest-attempts.ts';
import { outcomeOf } from './outcomes.ts';

export function attemptRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/attempts',
    {
      config: ANYONE,
      schema: {
        summary: 'What came of your request with this Idempotency-Key',
        description:
          "Without signing in, it answers only of guests' orders, and only for the random keys that the storefront makes.",
        querystring: z.object({ key: idempotencyKey }),
        response: { 200: outcomeSchema },
      },
    },
    async (request) => {
      const { key } = request.query;
      const ofGuest = await guestAttemptWithKey(db, key);
      if (ofGuest) return { ...(await outcomeOf(db, ofGuest)), token: ofGuest.token ?? undefined };
      // An ended session is refused, because "nothing has come of it" might not be true of its account.
      if (!bearerOf(request) && isRandomKey(key)) return outcomeOf(db, undefined);
      const attempt = await db
        .selectFrom('attempts')
        .selectAll()
        .where('key', '=', key)
        .where('actor_id', '=', userOf(request).id)
        .executeTakeFirst();
      return outcomeOf(db, attempt);
    },
  );
}
