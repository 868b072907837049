import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/api/answer-schemas';
import { line, required } from '@motorcycle-parts/shared/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import {
  newOrderSchema,
  ORDER_SORTS,
  orderDetailSchema,
  orderFilterSchema,
  orderSchema,
} from '@motorcycle-parts/shared/orders/order-schemas';
import { emailField } from '@motorcycle-parts/shared/users/user-schemas';
import { z } from 'zod';
import { ADMIN, isAdmin, SIGNED_IN, userOf } from '../http/access.ts';
import { ACKNOWLEDGED, type Api, idParams, inserted } from '../http/api.ts';
import { listQuery } from '../http/list-query.ts';
import { sendList } from '../http/lists.ts';
import { forbidden } from '../http/refusal.ts';
import type { Shop } from '../shop.ts';
import { userByEmail } from '../users/users.ts';
import { cancelOrder, deleteOrder, reinstateOrder } from './cancel-order.ts';
import { filteredOrders, orderFor } from './find-orders.ts';
import { collectOrder } from './fulfil-order.ts';
import { holdOrder, releaseOrder } from './hold-order.ts';
import { orderDetail, orderViews } from './order-view.ts';
import { placeOrder } from './place-order.ts';

const MOVES = [
  {
    path: 'cancel',
    config: SIGNED_IN,
    run: cancelOrder,
    summary: 'Cancel an open, unpaid order and give its stock back',
  },
  { path: 'hold', config: ADMIN, run: holdOrder, summary: 'Keep an unpaid order from expiring' },
  { path: 'release', config: ADMIN, run: releaseOrder, summary: 'Let an order on hold expire again' },
  {
    path: 'reinstate',
    config: ADMIN,
    run: reinstateOrder,
    summary: 'Open a cancelled order again, if stock allows',
  },
  { path: 'collect', config: ADMIN, run: collectOrder, summary: 'Mark a paid order collected' },
];

const SORTS = {
  number: 'id',
  createdAt: 'id',
  // The search text starts with the folded name.
  custName: 'search_text',
  email: 'email',
  totalPrice: 'goods_total',
  grandTotal: 'grand_total',
  paymentStatus: 'payment_status',
  fulfilmentStatus: 'fulfilment_status',
};

export function orderRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  const detail = { params: idParams, response: { 200: orderDetailSchema } };

  api.post(
    '/order',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Place an order',
        headers: z.looseObject({ 'idempotency-key': required(line(LIMITS.idempotencyKey)).optional() }),
        body: newOrderSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) =>
      inserted(await placeOrder(shop, userOf(request), request.body, request.headers['idempotency-key'])),
  );

  api.get(
    '/order',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'List orders, newest first',
        description: 'Customers must give their own `email`.',
        querystring: listQuery(ORDER_SORTS, orderFilterSchema, { email: emailField.optional() }),
        response: { 200: z.array(orderSchema) },
      },
    },
    async (request, reply) => {
      const user = userOf(request);
      const { email, filter = {} } = request.query;
      if (email !== user.email && !isAdmin(user)) throw forbidden('You may only list your own orders.');
      const orders = filteredOrders(db, filter);
      return sendList(reply, request.query, {
        table: 'orders',
        rows: email ? orders.where('user_id', '=', (await userByEmail(db, email))?.id ?? 0) : orders,
        sorts: SORTS,
        direction: 'desc',
        view: (rows) => orderViews(db, rows),
      });
    },
  );

  api.get(
    '/order/:id',
    { config: SIGNED_IN, schema: { summary: 'One order, for its owner or an admin', ...detail } },
    async (request) => {
      const user = userOf(request);
      return orderDetail(db, (await orderFor(db, user, request.params.id)).id, isAdmin(user));
    },
  );

  for (const { path, config, run, summary } of MOVES) {
    api.post(`/order/:id/${path}`, { config, schema: { summary, ...detail } }, async (request) => {
      const user = userOf(request);
      const { id } = await orderFor(db, user, request.params.id);
      await run(shop, id, user.id);
      return orderDetail(db, id, isAdmin(user));
    });
  }

  api.delete(
    '/order/:id',
    {
      config: ADMIN,
      schema: {
        summary: 'Hide an order, cancelling it if unpaid',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async (request) => {
      const user = userOf(request);
      await deleteOrder(shop, (await orderFor(db, user, request.params.id)).id, user.id);
      return { ...ACKNOWLEDGED, deletedCount: 1 };
    },
  );
}
