import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { emailField } from '@motorcycle-parts/shared/people/users/user-schemas';
import { acknowledgedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { ANYONE } from '../../people/roles/access.ts';
import { DAY, MINUTE, now } from '../../platform/database/values.ts';
import { ACKNOWLEDGED, type Api, idParams } from '../../platform/http/api.ts';
import { countAttempt, networkOf } from '../../platform/http/rate-limit.ts';
import { conflict, notFound } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { findPart } from '../parts/find-parts.ts';
import { isForSale, sellableOf } from '../parts/part-view.ts';
import { SALE_SETTINGS } from '../parts/sale-terms.ts';

export function restockAlertRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  api.post(
    '/parts/:id/restock-alerts',
    {
      config: ANYONE,
      schema: {
        summary: 'Ask for one mail when a sold-out part is back',
        description: 'A part that can be ordered gets 409 `in_stock`. A request is forgotten after a year.',
        params: idParams,
        body: z.object({ email: emailField }),
        response: { 200: acknowledgedSchema },
      },
    },
    async (request) => {
      const { email } = request.body;
      const part = await findPart(db, request.params.id);
      if (!part || !isForSale(part)) throw notFound('part');
      if (canOrder(sellableOf(part, await readShopSettings(db, SALE_SETTINGS)))) {
        throw conflict('in_stock', `${part.name} ${part.backorder ? 'can be ordered' : 'is in stock'} now.`);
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
