import type { Basket } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import { basketSchema, quoteSchema } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import type { Buyer } from '../../catalogue/prices/buyers-list.ts';
import type { Principal } from '../../people/roles/access.ts';
import { ANYONE, requirePermission } from '../../people/roles/access.ts';
import { requirePerson } from '../../people/users/users.ts';
import type { Api } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { limitGuessing } from '../coupons/limit-guessing.ts';
import { offerSwaps } from './offer-swaps.ts';
import { quoteBasket } from './quote-basket.ts';

async function buyerOf({ db }: Shop, principal: Principal, userId: Basket['userId']): Promise<Buyer> {
  if (userId === undefined) return principal.user;
  if (userId === null) return null;
  requirePermission(principal, 'orders.enter');
  return requirePerson(db, userId);
}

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
      const buyer = await buyerOf(shop, request.principal, request.body.userId);
      return offerSwaps(shop.db, await quoteBasket(shop.db, request.body, buyer), buyer, request.body.bike);
    },
  );
}
