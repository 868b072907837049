import { orderDetailSchema } from '@motorcycle-parts/shared/orders/order-schemas';
import { offlinePaymentSchema } from '@motorcycle-parts/shared/payments/payment-schemas';
import { ADMIN, userOf } from '../http/access.ts';
import { type Api, idParams } from '../http/api.ts';
import { orderFor } from '../orders/find-orders.ts';
import { orderDetail } from '../orders/order-view.ts';
import type { Shop } from '../shop.ts';
import { recordOfflinePayment } from './record-payment.ts';

export function paymentRoutes(api: Api, shop: Shop): void {
  api.post(
    '/order/:id/payments',
    {
      config: ADMIN,
      schema: {
        summary: 'Record a transfer or cash, once',
        params: idParams,
        body: offlinePaymentSchema,
        response: { 200: orderDetailSchema },
      },
    },
    async (request) => {
      const user = userOf(request);
      const { id } = await orderFor(shop.db, user, request.params.id);
      await recordOfflinePayment(shop, id, request.body, user.id);
      return orderDetail(shop.db, id, true);
    },
  );
}
