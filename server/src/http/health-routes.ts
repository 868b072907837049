import { z } from 'zod';
import type { Shop } from '../shop.ts';
import { ANYONE } from './access.ts';
import type { Api } from './api.ts';
import { unavailable } from './refusal.ts';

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
