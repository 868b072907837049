import { orderDetailSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { ORDER_HOLDER } from '../../people/roles/access.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import type { ActOnOrder } from '../orders/order-action.ts';
import { countCardCall } from '../payments/intents.ts';
import { syncIntent } from './sync-intent.ts';

export function cardCheckRoutes(api: Api, shop: Shop, actOnOrder: ActOnOrder): void {
  const { db } = shop;
  const response = { 200: orderDetailSchema };

  api.post(
    '/order/:id/payments/check',
    {
      config: ORDER_HOLDER,
      schema: { summary: "Ask Stripe now about the order's card payment", params: idParams, response },
    },
    (request) =>
      actOnOrder(request, async (orderId) => {
        if (!shop.cards) return;
        await countCardCall(shop, request);
        const intents = await db
          .selectFrom('card_intents')
          .selectAll()
          .where('order_id', '=', orderId)
          .execute();
        for (const intent of intents) await syncIntent(shop, intent);
      }),
  );
}
