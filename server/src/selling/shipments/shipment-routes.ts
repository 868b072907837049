import { trackingCorrectionSchema } from '@motorcycle-parts/shared/selling/delivery/correction-schemas';
import { orderDetailSchema, shipmentSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { needs, userOf } from '../../people/roles/access.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import type { ActOnOrder } from '../orders/order-action.ts';
import { correctTracking } from './correct-tracking.ts';
import { collectOrder, shipOrder } from './hand-over.ts';

export function shipmentRoutes(api: Api, shop: Shop, actOnOrder: ActOnOrder): void {
  const config = needs('orders.send');
  const detail = { params: idParams, response: { 200: orderDetailSchema } };

  api.post(
    '/order/:id/collect',
    { config, schema: { summary: 'Mark a paid order collected', ...detail } },
    (request) => actOnOrder(request, (id) => collectOrder(shop, id, userOf(request).id)),
  );

  api.post(
    '/order/:id/ship',
    { config, schema: { summary: 'Mark a paid order shipped', body: shipmentSchema, ...detail } },
    (request) => actOnOrder(request, (id) => shipOrder(shop, id, request.body, userOf(request).id)),
  );

  api.put(
    '/order/:id/tracking',
    {
      config,
      schema: {
        summary: "Correct a shipped order's tracking number or link",
        body: trackingCorrectionSchema,
        ...detail,
      },
    },
    (request) => actOnOrder(request, (id) => correctTracking(shop, id, request.body, userOf(request).id)),
  );
}
