import { insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { checkedOutSchema, checkoutSchema } from '@motorcycle-parts/shared/selling/checkout/checkout-schemas';
import { newOrderSchema } from '@motorcycle-parts/shared/selling/orders/new-order-schemas';
import { ANYONE, bearerOf, requirePermission, SIGNED_IN, userOf } from '../../people/roles/access.ts';
import { type Api, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import { networkOf } from '../../platform/http/rate-limit.ts';
import type { Shop } from '../../platform/shop.ts';
import { limitGuessing } from '../coupons/limit-guessing.ts';
import { checkOutAsGuest, checkOutAsUser, requireGuestsWelcome } from './check-out.ts';
import { placeOrder } from './place-order.ts';

export function checkoutRoutes(api: Api, shop: Shop): void {
  const placing = { headers: idempotencyHeaders, response: { 200: insertedSchema } };

  api.post(
    '/order',
    { config: SIGNED_IN, schema: { summary: 'Place an order', body: newOrderSchema, ...placing } },
    async (request) => {
      await limitGuessing(shop, request, request.body.coupon);
      return inserted(await placeOrder(shop, userOf(request), request.body, attemptOf(request)));
    },
  );

  api.post(
    '/checkout',
    {
      config: ANYONE,
      // Like a permission, this is checked before the body is read.
      async onRequest(request) {
        if (request.principal.user) return requirePermission(request.principal, 'account.own');
        // Someone whose session has ended must not become a guest unawares.
        if (request.principal.kind === 'visitor' && bearerOf(request)) userOf(request);
        await requireGuestsWelcome(shop);
      },
      schema: {
        summary: 'Place an order with its delivery',
        description:
          'It is for an account or, if the shop allows it, a guest. An API key has no account and gets ' +
          '403: it enters orders with `POST /order/counter`. While guests are off, a caller without a ' +
          'token gets 401. A `grandTotal` that is not what is due gets 409 `wrong_amount`. Paying on ' +
          'account can get 409 `no_account`, `account_stopped` or `over_credit_limit`.',
        body: checkoutSchema,
        headers: idempotencyHeaders,
        response: { 200: checkedOutSchema },
      },
    },
    async (request) => {
      const { body, principal } = request;
      await limitGuessing(shop, request, body.coupon);
      if (principal.user)
        return inserted(await checkOutAsUser(shop, principal.user, body, attemptOf(request)));
      const { id, token } = await checkOutAsGuest(shop, networkOf(request), body, attemptOf(request));
      return { ...inserted(id), token };
    },
  );
}
