import { deletedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { orderDetailSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { actorOf, can, needs, ORDER_HOLDER, userOf } from '../../people/roles/access.ts';
import { type Api, deleted, idParams } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { orderFor } from '../orders/find-orders.ts';
import type { ActOnOrder } from '../orders/order-action.ts';
import { cancelOrder, deleteOrder, reinstateOrder } from './cancel-order.ts';
import { holdOrder, releaseOrder } from './hold-order.ts';

const MOVES = [
  {
    path: 'cancel',
    config: ORDER_HOLDER,
    run: cancelOrder,
    summary:
      'Cancel an open, unpaid order and give its stock back. Of one on account, the team can cancel what has not left',
  },
  {
    path: 'hold',
    config: needs('orders.handle'),
    run: holdOrder,
    summary: 'Keep an unpaid order from expiring',
  },
  {
    path: 'release',
    config: needs('orders.handle'),
    run: releaseOrder,
    summary: 'Let an order on hold expire again',
  },
  {
    path: 'reinstate',
    config: needs('orders.handle'),
    run: reinstateOrder,
    summary: 'Open a cancelled order again, if stock allows',
  },
];

export function cancellationRoutes(api: Api, shop: Shop, actOnOrder: ActOnOrder): void {
  const { db } = shop;
  const detail = { params: idParams, response: { 200: orderDetailSchema } };

  for (const { path, config, run, summary } of MOVES) {
    api.post(`/order/:id/${path}`, { config, schema: { summary, ...detail } }, (request) =>
      actOnOrder(request, (id) => run(shop, id, actorOf(request), can(request.principal, 'orders.handle'))),
    );
  }

  api.delete(
    '/order/:id',
    {
      config: needs('orders.delete'),
      schema: {
        summary: 'Hide an order, cancelling it if unpaid',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async (request) => {
      await deleteOrder(
        shop,
        (await orderFor(db, request.principal, request.params.id)).id,
        userOf(request).id,
      );
      return deleted(1);
    },
  );
}
