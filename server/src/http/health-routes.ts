import { sql } from 'kysely';
import { z } from 'zod';
import type { Shop } from '../shop.ts';
import { ANYONE } from './access.ts';
import type { Api } from './api.ts';
import { Refusal } from './refusal.ts';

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
      await sql`select 1`.execute(db).catch(() => {
        throw new Refusal(503, 'unavailable', 'The database cannot be reached.');
      });
      return { status: 'ok' as const };
    },
  );
}
