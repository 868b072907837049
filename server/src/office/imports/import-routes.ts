import { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import {
  answersSchema,
  applySchema,
  type Import,
  type ImportRow,
  importRowSchema,
  importRowsQuerySchema,
  importSchema,
} from '@motorcycle-parts/shared/office/imports/import-schemas';
import { deletedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { needs, userOf } from '../../people/roles/access.ts';
import { now, rowId } from '../../platform/database/values.ts';
import { ACKNOWLEDGED, type Api, idParams } from '../../platform/http/api.ts';
import { asDownload } from '../../platform/http/download.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { beginApplying } from './apply-import.ts';
import { storedRows } from './batches.ts';
import { forgetPreview } from './first-preview.ts';
import { findImport, importView, planOf, removeImport } from './import-records.ts';
import type { ImportRecord } from './import-tables.ts';
import { refusedCsv } from './refused-rows.ts';
import { runImport } from './run-import.ts';
import { uploadRoutes } from './upload-routes.ts';
import { removeWaitingUpload } from './waiting-uploads.ts';

const RECENT_IMPORTS = 10;

/** Gives a function that sets an import's work going and answers at once. Closing the app ends that work. */
function inBackground(api: Api, shop: Shop): (record: ImportRecord) => Promise<Import> {
  const closing = new AbortController();
  const running = new Set<Promise<unknown>>();
  api.addHook('onClose', async () => {
    closing.abort();
    await Promise.all(running);
  });
  return async (record) => {
    const view = await importView(shop.db, record);
    const work: Promise<unknown> = runImport(shop, record, closing.signal)
      .catch((err: unknown) => shop.log.error({ err }, 'An import was interrupted'))
      .finally(() => running.delete(work));
    running.add(work);
    return view;
  };
}

export async function importRoutes(api: Api, shop: Shop): Promise<void> {
  const { db } = shop;
  const start = inBackground(api, shop);
  const one = { params: idParams, response: { 200: importSchema } };
  await api.register(multipart);

  uploadRoutes(api, shop, start);

  api.get(
    '/imports',
    {
      config: needs('parts.import'),
      schema: { summary: 'The latest imports', response: { 200: z.array(importSchema) } },
    },
    async () => {
      const records = await db
        .selectFrom('imports')
        .selectAll()
        .orderBy('id', 'desc')
        .limit(RECENT_IMPORTS)
        .execute();
      return Promise.all(records.map((record) => importView(db, record)));
    },
  );

  api.get(
    '/imports/:id',
    {
      config: needs('parts.import'),
      schema: { summary: "An import's questions, counts and progress", ...one },
    },
    async ({ params }) => importView(db, await findImport(db, rowId(params.id))),
  );

  api.put(
    '/imports/:id',
    {
      config: needs('parts.import'),
      schema: {
        summary: 'Preview the file again, with these answers',
        description: "For a supplier's list, send `supplierId` each time.",
        ...one,
        body: answersSchema,
      },
    },
    async ({ params, body }) => {
      const { id } = await findImport(db, rowId(params.id));
      const record = await db
        .updateTable('imports')
        .set({ status: 'reading', error: '', plan: null, answers: JSON.stringify(body), touched_at: now() })
        .set((row) => ({ attempt: row('attempt', '+', 1) }))
        .where('id', '=', id)
        .where('status', 'in', ['asking', 'ready', 'failed'])
        .where('next_batch', '=', 0)
        .returningAll()
        .executeTakeFirst();
      if (!record) throw conflict('import_busy', 'This file is being read, or has been applied.');
      return start(record);
    },
  );

  api.post(
    '/imports/:id/apply',
    {
      config: needs('parts.import'),
      schema: { summary: 'Apply what the preview shows', ...one, body: applySchema.nullish() },
    },
    async (request) =>
      start(await beginApplying(db, rowId(request.params.id), userOf(request).id, request.body ?? {})),
  );

  api.delete(
    '/imports/:id',
    {
      config: needs('parts.import'),
      schema: {
        summary: 'Discard an import. What has been applied stays',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async ({ params }) => {
      const record = await findImport(db, rowId(params.id));
      const { id } = record;
      await forgetPreview(db, planOf(record)?.digest);
      await removeImport(db, id);
      await removeWaitingUpload(shop, id);
      return { ...ACKNOWLEDGED, deletedCount: 1 };
    },
  );

  api.get(
    '/imports/:id/rows',
    {
      config: needs('parts.import'),
      schema: {
        summary: "A page of an import's rows, with their changes and problems",
        params: idParams,
        querystring: importRowsQuerySchema,
        response: { 200: z.array(importRowSchema) },
      },
    },
    async ({ params, query }) => {
      const { id } = await findImport(db, rowId(params.id));
      const page: ImportRow[] = [];
      for await (const rows of storedRows(db, id, query.kind, query.offset))
        if (
          page.push(
            ...rows.map(({ write: _write, arrival: _arrival, refused: _cells, ...shown }) => shown),
          ) >= query.limit
        )
          break;
      return page.slice(0, query.limit);
    },
  );

  api.get(
    '/imports/:id/refused',
    {
      config: needs('parts.import'),
      schema: { summary: 'The refused rows, as CSV', params: idParams, produces: ['text/csv'] },
    },
    async ({ params }, reply) => {
      const record = await findImport(db, rowId(params.id));
      return asDownload(reply, 'refused-rows.csv').send(Readable.from(refusedCsv(db, record)));
    },
  );
}
