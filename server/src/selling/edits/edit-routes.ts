import {
  editQuoteSchema,
  editSchema,
  savedEditSchema,
} from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import { orderDetailSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { can, needs, userOf } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import { idParams } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import type { Shop } from '../../platform/shop.ts';
import { orderFor } from '../orders/find-orders.ts';
import type { ActOnOrder } from '../orders/order-action.ts';
import { editOrder, quoteEdit } from './edit-order.ts';

export function editRoutes(api: Api, shop: Shop, actOnOrder: ActOnOrder): void {
  const { db } = shop;

  api.post(
    '/order/:id/edits/quote',
    {
      config: needs('orders.enter'),
      schema: {
        summary: 'Price a change to an open order without making it',
        params: idParams,
        body: editSchema,
        response: { 200: editQuoteSchema },
      },
    },
    async (request) => quoteEdit(db, await orderFor(db, request.principal, request.params.id), request.body),
  );

  api.post(
    '/order/:id/edits',
    {
      config: needs('orders.enter'),
      schema: {
        summary: "Change an open order's unsent parts or its delivery",
        description:
          'A change that sends money back needs the right to make refunds. A paid order can then have an ' +
          '`amountDue`, which `POST /order/{id}/payments` pays. Until then, sending it gets 409 ' +
          '`payment_due`. Lines that are not named stay. If the order or a price has changed since the ' +
          'quote, the answer is 409 `order_changed` or `wrong_amount`.',
        params: idParams,
        headers: idempotencyHeaders,
        body: savedEditSchema,
        response: { 200: orderDetailSchema },
      },
    },
    (request) =>
      actOnOrder(request, (orderId) =>
        editOrder(shop, {
          orderId,
          edit: request.body,
          attempt: attemptOf(request),
          actorId: userOf(request).id,
          mayRefund: can(request.principal, 'orders.refund'),
        }),
      ),
  );
}
