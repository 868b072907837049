import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { id } from '@motorcycle-parts/shared/platform/api/fields';
import {
  labelsSchema,
  newRoundSchema,
  roundSchema,
  sendingSchema,
} from '@motorcycle-parts/shared/selling/packing/packing-schemas';
import { needs } from '../../people/roles/access.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, deleted, idParams, inserted } from '../../platform/http/api.ts';
import { asDownload } from '../../platform/http/download.ts';
import type { Shop } from '../../platform/shop.ts';
import { makeLabels } from './round-labels.ts';
import { roundView, sendingView } from './round-view.ts';
import { leaveRound, requireRound, startRound } from './rounds.ts';

export function roundRoutes(api: Api, { db }: Shop): void {
  const config = needs('orders.send');
  const removal = { params: idParams, response: { 200: deletedSchema } };

  api.get(
    '/rounds',
    {
      config,
      schema: {
        summary: 'The unfinished rounds, and the orders that could start one',
        response: { 200: sendingSchema },
      },
    },
    () => sendingView(readerOf(db)),
  );

  api.post(
    '/rounds',
    {
      config,
      schema: {
        summary: 'Start a round of orders to pick, label and send together',
        description: 'Orders that are not ready to send, are for collection or are in a round are left out.',
        body: newRoundSchema,
        response: { 200: insertedSchema },
      },
    },
    async ({ body }) => inserted(await startRound(db, body.orderIds.map(rowId))),
  );

  api.get(
    '/rounds/:id',
    {
      config,
      schema: { summary: 'A round and its parcels', params: idParams, response: { 200: roundSchema } },
    },
    async ({ params }) => roundView(readerOf(db), await requireRound(db, params.id)),
  );

  api.post(
    '/rounds/:id/labels',
    {
      config,
      schema: {
        summary: "A CSV for a carrier's bulk labels",
        params: idParams,
        body: labelsSchema,
        produces: ['text/csv'],
      },
    },
    async ({ params, body: { carrier } }, reply) => {
      const round = await requireRound(db, params.id);
      const file = await makeLabels(db, round, carrier);
      return asDownload(reply, `${carrier}-round-${round.id}.csv`).send(file);
    },
  );

  api.delete(
    '/rounds/:id/orders',
    { config, schema: { summary: 'Take all orders that have not left out of a round', ...removal } },
    async ({ params }) => deleted(await leaveRound(db, await requireRound(db, params.id))),
  );

  api.delete(
    '/rounds/:id/orders/:orderId',
    {
      config,
      schema: {
        summary: 'Take an order out of a round',
        ...removal,
        params: idParams.extend({ orderId: id }),
      },
    },
    async ({ params }) =>
      deleted(await leaveRound(db, await requireRound(db, params.id), rowId(params.orderId))),
  );
}
