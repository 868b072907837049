import {
  addressCorrectionSchema,
  phoneCorrectionSchema,
  trackingCorrectionSchema,
} from '@motorcycle-parts/shared/selling/delivery/correction-schemas';
import { orderDetailSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { needs } from '../../people/roles/access.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { actOnOrder } from '../orders/order-action.ts';
import { correctAddress } from './correct-address.ts';
import { correctPhone } from './correct-phone.ts';
import { correctTracking } from './correct-tracking.ts';

/** A correction that changes nothing leaves no history and sends no mail, so each is safe to send again. */
export function correctionRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  const detail = { params: idParams, response: { 200: orderDetailSchema } };

  api.put(
    '/order/:id/address',
    {
      config: needs('orders.handle'),
      schema: {
        summary: "Correct a paid order's address, within its country",
        body: addressCorrectionSchema,
        ...detail,
      },
    },
    (request) => actOnOrder(db, request, (id, user) => correctAddress(shop, id, request.body, user.id)),
  );

  api.put(
    '/order/:id/phone',
    {
      config: needs('orders.handle'),
      schema: { summary: "Correct an order's phone number", body: phoneCorrectionSchema, ...detail },
    },
    (request) => actOnOrder(db, request, (id, user) => correctPhone(shop, id, request.body.phone, user.id)),
  );

  api.put(
    '/order/:id/tracking',
    {
      config: needs('orders.handle'),
      schema: {
        summary: "Correct a shipped order's tracking number or link",
        body: trackingCorrectionSchema,
        ...detail,
      },
    },
    (request) => actOnOrder(db, request, (id, user) => correctTracking(shop, id, request.body, user.id)),
  );
}
