import { acknowledgedSchema } from '@motorcycle-parts/shared/api/answer-schemas';
import { isInStock } from '@motorcycle-parts/shared/parts/sellable-range';
import { emailField } from '@motorcycle-parts/shared/users/user-schemas';
import { z } from 'zod';
import { DAY, MINUTE, now } from '../database/values.ts';
import { ANYONE } from '../http/access.ts';
import { ACKNOWLEDGED, type Api, idParams } from '../http/api.ts';
import { countAttempt, networkOf } from '../http/rate-limit.ts';
import { conflict, notFound } from '../http/refusal.ts';
import { findPart } from '../parts/find-parts.ts';
import { isForSale, sellableOf } from '../parts/part-view.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';

export function restockAlertRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  api.post(
    '/parts/:id/restock-alerts',
    {
      config: ANYONE,
      schema: {
        summary: 'Ask for one mail when a sold-out part is back',
        params: idParams,
        body: z.object({ email: emailField }),
        response: { 200: acknowledgedSchema },
      },
    },
    async (request) => {
      const { email } = request.body;
      const part = await findPart(db, request.params.id);
      if (!part || !isForSale(part)) throw notFound('part');
      if (isInStock(sellableOf(part, await readSettings(db)))) {
        throw conflict('in_stock', `${part.name} is in stock now.`);
      }
      await countAttempt(
        shop,
        { name: 'restock-network', of: networkOf(request), attempts: 20, minutes: 60 },
        { name: 'restock-address', of: email, attempts: 10, minutes: DAY / MINUTE },
      );
      await db
        .insertInto('restock_alerts')
        .values({ part_id: part.id, email, created_at: now() })
        .onConflict((asked) => asked.columns(['part_id', 'email']).doUpdateSet({ created_at: now() }))
        .execute();
      return ACKNOWLEDGED;
    },
  );
}
