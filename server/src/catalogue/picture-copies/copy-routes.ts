import {
  copyFailureSchema,
  copyProgressSchema,
} from '@motorcycle-parts/shared/catalogue/picture-copies/copy-schemas';
import { deletedSchema, modifiedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { needs } from '../../people/roles/access.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, deleted, idParams, modified } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { copyProgress, failureRows, failureView, retryFailures } from './copy-progress.ts';
import { queueAllCopies, stopCopying } from './queue-copies.ts';

export function pictureCopyRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  const config = needs('parts.import');
  const progress = { 200: copyProgressSchema };
  const retried = { 200: modifiedSchema };

  api.get(
    '/picture-copies',
    { config, schema: { summary: 'How far the copying of pictures is', response: progress } },
    () => copyProgress(shop),
  );

  api.post(
    '/picture-copies',
    { config, schema: { summary: 'Copy every picture that loads from another site', response: progress } },
    async () => {
      await queueAllCopies(shop);
      return copyProgress(shop);
    },
  );

  api.delete(
    '/picture-copies',
    { config, schema: { summary: 'Stop copying pictures', response: { 200: deletedSchema } } },
    async () => deleted(await stopCopying(db)),
  );

  api.get(
    '/picture-copies/failures',
    {
      config,
      schema: {
        summary: 'The pictures that could not be copied',
        querystring: listQuery(['reason'], z.strictObject({})),
        response: { 200: z.array(copyFailureSchema) },
      },
    },
    (request, reply) =>
      sendList(reply, request.query, {
        table: 'picture_copies',
        rows: failureRows(db),
        sorts: { reason: 'reason' },
        direction: 'asc',
        view: (rows) => rows.map(failureView),
      }),
  );

  api.post(
    '/picture-copies/failures/retry',
    { config, schema: { summary: 'Try all failed pictures again', response: retried } },
    async () => modified(await retryFailures(db)),
  );

  api.post(
    '/picture-copies/failures/:id/retry',
    { config, schema: { summary: 'Try a failed picture again', params: idParams, response: retried } },
    async ({ params }) => modified(await retryFailures(db, rowId(params.id))),
  );
}
