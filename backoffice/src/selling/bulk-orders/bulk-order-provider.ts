import { api } from '@motorcycle-parts/shared/platform/api/client';
import type {
  OrderBulkReport,
  orderBulkSchema,
} from '@motorcycle-parts/shared/selling/orders/order-bulk-schemas';
import type { DataProvider } from 'react-admin';
import type { z } from 'zod';

export const bulkOrderMethods = {
  actOnOrders: (body: z.input<typeof orderBulkSchema>) =>
    api<OrderBulkReport>('/order/bulk', { method: 'POST', body }),
};

export type BulkOrderProvider = DataProvider & typeof bulkOrderMethods;
