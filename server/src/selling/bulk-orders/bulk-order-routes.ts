import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import {
  orderBulkReportSchema,
  orderBulkSchema,
} from '@motorcycle-parts/shared/selling/orders/order-bulk-schemas';
import { needs, requirePermission, userOf } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { actOnOrders } from './bulk-orders.ts';

export function bulkOrderRoutes(api: Api, shop: Shop): void {
  api.post(
    '/order/bulk',
    {
      config: needs('orders.handle'),
      schema: {
        summary: 'Mark many orders paid, list them for packing, or ship them',
        description: `At most ${LIMITS.bulkOrders}. An order that does not allow it is skipped, and the answer says why.`,
        body: orderBulkSchema,
        response: { 200: orderBulkReportSchema },
      },
    },
    (request) => {
      if (request.body.action !== 'pay') requirePermission(request.principal, 'orders.send');
      return actOnOrders(shop, request.body, userOf(request).id);
    },
  );
}
