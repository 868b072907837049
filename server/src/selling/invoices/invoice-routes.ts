import { id } from '@motorcycle-parts/shared/platform/api/fields';
import { invoiceSchema } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { can, ORDER_HOLDER } from '../../people/roles/access.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import { notFound } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { orderFor } from '../orders/find-orders.ts';
import { invoicesOf } from './invoices.ts';

export function invoiceRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/order/:id/invoices/:number',
    {
      config: ORDER_HOLDER,
      schema: {
        summary: "An invoice or credit note, for the order's customer or the shop's team",
        description: 'The team can also read those of a deleted order.',
        params: idParams.extend({ number: id }),
        response: { 200: invoiceSchema },
      },
    },
    async (request) => {
      const orderId = can(request.principal, 'orders.handle')
        ? rowId(request.params.id)
        : (await orderFor(db, request.principal, request.params.id)).id;
      const invoice = (await invoicesOf(db, orderId)).find(({ number }) => number === request.params.number);
      if (!invoice) throw notFound('invoice');
      return invoice;
    },
  );
}
