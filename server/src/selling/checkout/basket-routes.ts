import { basketSchema, quoteSchema } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import { ANYONE } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { limitGuessing } from '../coupons/limit-guessing.ts';
import { quoteBasket } from './quote-basket.ts';

export function basketRoutes(api: Api, shop: Shop): void {
  api.post(
    '/basket/quote',
    {
      config: ANYONE,
      schema: {
        summary: 'Price a basket, and say what checkout would refuse. Stores nothing',
        body: basketSchema,
        response: { 200: quoteSchema },
      },
    },
    async (request) => {
      await limitGuessing(shop, request, request.body.coupon);
      return quoteBasket(shop.db, request.body);
    },
  );
}
