import { bikePurchasesSchema } from '@motorcycle-parts/shared/selling/bike-purchases/purchase-schemas';
import { z } from 'zod';
import { bikeParameter } from '../../catalogue/fitment/bike-parameter.ts';
import { SIGNED_IN, userOf } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { findPurchases } from './find-purchases.ts';

export function bikePurchaseRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/garage/purchases',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'The parts that the caller has bought for a bike',
        querystring: z.object({ bike: bikeParameter }),
        response: { 200: bikePurchasesSchema },
      },
    },
    async (request) => ({ purchases: await findPurchases(db, userOf(request), request.query.bike) }),
  );
}
