import { insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { counterOrderSchema, newOrderSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { needs, SIGNED_IN, userOf } from '../../people/roles/access.ts';
import { type Api, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import type { Shop } from '../../platform/shop.ts';
import { placeCounterOrder } from './counter-order.ts';
import { placeOrder } from './place-order.ts';

export function checkoutRoutes(api: Api, shop: Shop): void {
  const placing = { headers: idempotencyHeaders, response: { 200: insertedSchema } };

  api.post(
    '/order',
    { config: SIGNED_IN, schema: { summary: 'Place an order', body: newOrderSchema, ...placing } },
    async (request) => inserted(await placeOrder(shop, userOf(request), request.body, attemptOf(request))),
  );

  api.post(
    '/order/counter',
    {
      config: needs('orders.enter'),
      schema: { summary: 'Enter a phone or counter order', body: counterOrderSchema, ...placing },
    },
    async (request) =>
      inserted(await placeCounterOrder(shop, userOf(request), request.body, attemptOf(request))),
  );
}
