import { id } from '@motorcycle-parts/shared/platform/api/fields';
import { orderDetailSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import {
  cardPaymentSchema,
  newPaymentSchema,
} from '@motorcycle-parts/shared/selling/payments/payment-schemas';
import { z } from 'zod';
import { needs, requirePermission, SIGNED_IN, userOf } from '../../people/roles/access.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import { countAttempt } from '../../platform/http/rate-limit.ts';
import { forbidden } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { orderFor } from '../orders/find-orders.ts';
import { actOnOrder } from '../orders/order-action.ts';
import { orderDetail } from '../orders/order-view.ts';
import { resolveProblem } from './problems.ts';
import { recordOfflinePayment } from './record-payment.ts';
import { startCardPayment } from './start-card-payment.ts';
import { noteSubmitted } from './submitted-cards.ts';
import { syncIntent } from './sync-intent.ts';

/** Each of these calls reaches the provider, whose own limit the whole shop shares. */
function countCardCall(shop: Shop, user: UserRow): Promise<void> {
  return countAttempt(shop, { name: 'card', of: String(user.id), attempts: 120, minutes: 10 });
}

export function paymentRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  const response = { 200: orderDetailSchema };

  api.post(
    '/order/:id/payments',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Pay an order',
        description:
          "`offline`: an admin records a transfer or cash, once. `card`: the order's owner starts or resumes the card payment.",
        params: idParams,
        headers: idempotencyHeaders,
        body: newPaymentSchema,
        response: { 200: z.union([orderDetailSchema, cardPaymentSchema]) },
      },
    },
    async (request) => {
      const user = userOf(request);
      const { body } = request;
      const order = await orderFor(db, user, request.params.id);
      if (body.method === 'card') {
        if (order.user_id !== user.id) throw forbidden("Only the order's owner can pay it by card.");
        await countCardCall(shop, user);
        return startCardPayment(shop, order.id, body.amount);
      }
      requirePermission(request.principal, 'orders.handle');
      await recordOfflinePayment(shop, order.id, body, attemptOf(request), user.id);
      return orderDetail(db, order.id, true);
    },
  );

  api.put(
    '/order/:id/payments/card',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Say that a card was sent to Stripe, or that it was turned down',
        description: "Sets the order's `checkingPayment` until Stripe has been asked. It pays nothing.",
        params: idParams,
        body: z.object({ submitted: z.boolean() }),
        response,
      },
    },
    (request) => actOnOrder(db, request, (orderId) => noteSubmitted(db, orderId, request.body.submitted)),
  );

  api.post(
    '/order/:id/payments/check',
    {
      config: SIGNED_IN,
      schema: { summary: "Ask Stripe now about the order's card payment", params: idParams, response },
    },
    (request) =>
      actOnOrder(db, request, async (orderId, user) => {
        if (!shop.cards) return;
        await countCardCall(shop, user);
        const intents = await db
          .selectFrom('card_intents')
          .selectAll()
          .where('order_id', '=', orderId)
          .execute();
        for (const intent of intents) await syncIntent(shop, intent);
      }),
  );

  api.post(
    '/order/:id/problems/:problemId/resolve',
    {
      config: needs('orders.refund'),
      schema: {
        summary: 'Mark a payment problem as dealt with',
        params: idParams.extend({ problemId: id }),
        response,
      },
    },
    (request) =>
      actOnOrder(db, request, (orderId, user) =>
        resolveProblem(db, orderId, rowId(request.params.problemId), user.id),
      ),
  );
}
