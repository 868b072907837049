import { parcelsChoiceSchema } from '@motorcycle-parts/shared/selling/orders/new-order-schemas';
import { orderDetailSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Parcels } from '@motorcycle-parts/shared/selling/orders/parcels';
import { actorOf, can, ORDER_HOLDER } from '../../people/roles/access.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import { countAttempt } from '../../platform/http/rate-limit.ts';
import type { Shop } from '../../platform/shop.ts';
import type { ActOnOrder } from '../orders/order-action.ts';
import { changeOrder, moveOrder } from '../orders/order-state.ts';
import { isToCollect } from '../orders/order-tables.ts';

/** Each change stays in the order's history for good. */
const CUSTOMERS_CHANGES = { name: 'parcels', attempts: 10, minutes: 24 * 60 };

function chooseParcels({ db }: Shop, id: number, parcels: Parcels, actorId: number | null): Promise<void> {
  return moveOrder(db, id, 'chooseParcels', async (trx, order) => {
    if (parcels === order.parcels) return;
    const data = { parcels, collects: isToCollect(order) };
    await changeOrder(trx, order, { parcels }, { type: 'order.parcels_chosen', actorId, data });
  });
}

export function parcelsRoutes(api: Api, shop: Shop, actOnOrder: ActOnOrder): void {
  api.put(
    '/order/:id/parcels',
    {
      config: ORDER_HOLDER,
      schema: {
        summary: 'Choose whether what is ready of an open order leaves before the rest',
        params: idParams,
        body: parcelsChoiceSchema,
        response: { 200: orderDetailSchema },
      },
    },
    (request) =>
      actOnOrder(request, async (id) => {
        if (!can(request.principal, 'orders.handle'))
          await countAttempt(shop, { ...CUSTOMERS_CHANGES, of: String(id) });
        await chooseParcels(shop, id, request.body.parcels, actorOf(request));
      }),
  );
}
