import { id } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type Invoice, invoiceSchema } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { can, ORDER_HOLDER, type Principal } from '../../people/roles/access.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import { sendDownload } from '../../platform/http/download.ts';
import { countAttempt } from '../../platform/http/rate-limit.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { refuseIfBusy } from '../../platform/pdf/pdf-process.ts';
import type { Shop } from '../../platform/shop.ts';
import { orderFor } from '../orders/find-orders.ts';
import { invoicePdf } from './invoice-pdf.ts';
import { invoicesOf } from './invoices.ts';

const params = idParams.extend({ number: id });

export function invoiceRoutes(api: Api, shop: Shop): void {
  const { db } = shop;

  async function invoiceFor(principal: Principal, asked: { id: string; number: string }): Promise<Invoice> {
    const orderId = can(principal, 'orders.handle')
      ? rowId(asked.id)
      : (await orderFor(db, principal, asked.id)).id;
    const invoice = (await invoicesOf(db, orderId)).find(({ number }) => number === asked.number);
    if (!invoice) throw notFound('invoice');
    return invoice;
  }

  api.get(
    '/order/:id/invoices/:number',
    {
      config: ORDER_HOLDER,
      schema: {
        summary: "An invoice or credit note, for the order's customer or the shop's team",
        description: 'The team can also read those of a deleted order.',
        params,
        response: { 200: invoiceSchema },
      },
    },
    (request) => invoiceFor(request.principal, request.params),
  );

  api.get(
    '/order/:id/invoices/:number/pdf',
    {
      config: ORDER_HOLDER,
      schema: {
        summary: 'An invoice or credit note as a PDF file',
        description: `While ${LIMITS.pdfsWaiting} are waiting to be made, the answer is 503.`,
        params,
        produces: ['application/pdf'],
      },
    },
    async (request, reply) => {
      const invoice = await invoiceFor(request.principal, request.params);
      if (!can(request.principal, 'orders.handle'))
        await countAttempt(shop, { name: 'pdf', of: invoice.number, attempts: 10, minutes: 1 });
      refuseIfBusy();
      return sendDownload(reply, await invoicePdf(shop, invoice, shop.hangUp));
    },
  );
}
