import { z } from 'zod';
import { ANYONE } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import { unavailable } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';

export function healthRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/health',
    {
      config: ANYONE,
      schema: {
        summary: 'Whether the shop can reach its database',
        response: { 200: z.object({ status: z.literal('ok') }) },
      },
    },
    async () => {
      await db
        .selectFrom('milestones')
        .select('name')
        .execute()
        .catch(() => {
          throw unavailable();
        });
      return { status: 'ok' as const };
    },
  );
}
