import {
  cancellingSchema,
  expectationSchema,
  purchaseSchema,
  sendingSchema,
} from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import { needs } from '../../people/roles/access.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import { sendDownload } from '../../platform/http/download.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import { refuseIfBusy } from '../../platform/pdf/pdf-process.ts';
import type { Shop } from '../../platform/shop.ts';
import { requirePurchase } from './find-purchases.ts';
import { cancelRest, moveDate } from './follow-up.ts';
import { paperOf, purchaseCsv, purchasePdf } from './purchase-files.ts';
import { purchaseView } from './purchase-view.ts';
import { sendPurchase } from './send-purchase.ts';

const config = needs('buying.manage');
const ONE = { params: idParams, response: { 200: purchaseSchema } };

export function purchaseStepRoutes(api: Api, shop: Shop): void {
  const { db } = shop;

  api.post(
    '/purchase-orders/:id/send',
    {
      config,
      schema: {
        summary: 'Mail a draft to its supplier, as PDF and CSV. A repeat sends nothing',
        headers: idempotencyHeaders,
        body: sendingSchema.nullish(),
        ...ONE,
      },
    },
    async (request) => {
      const sending = request.body ?? {};
      await sendPurchase(db, request.params.id, sending, attemptOf(request, sending));
      return purchaseView(shop, request.params.id, true);
    },
  );

  api.put(
    '/purchase-orders/:id/expected',
    {
      config,
      schema: {
        summary: 'Move the day on which the rest is expected. Customers who wait hear of a delay',
        body: expectationSchema,
        ...ONE,
      },
    },
    async ({ params, body }) => {
      await moveDate(db, params.id, body);
      return purchaseView(shop, params.id, true);
    },
  );

  api.post(
    '/purchase-orders/:id/cancel',
    {
      config,
      schema: {
        summary: 'Cancel what has not come, of the order or of one line',
        body: cancellingSchema.nullish(),
        ...ONE,
      },
    },
    async ({ params, body }) => {
      await cancelRest(db, params.id, body ?? {});
      return purchaseView(shop, params.id, true);
    },
  );

  for (const [format, type] of Object.entries({ pdf: 'application/pdf', csv: 'text/csv' })) {
    api.get(
      `/purchase-orders/:id/${format}`,
      {
        config,
        schema: {
          summary: `A purchase order as a ${format.toUpperCase()} file`,
          params: idParams,
          produces: [type],
        },
      },
      async ({ params }, reply) => {
        const paper = await paperOf(db, await requirePurchase(db, params.id));
        if (format === 'pdf') refuseIfBusy();
        const file = format === 'pdf' ? await purchasePdf(shop, paper, shop.hangUp) : purchaseCsv(paper);
        return sendDownload(reply, file);
      },
    );
  }
}
