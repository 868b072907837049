import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { type ExportQuery, exportQuerySchema } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { needs } from '../../people/roles/access.ts';
import { OperatorError } from '../../platform/config/operator-error.ts';
import type { Api } from '../../platform/http/api.ts';
import { asDownload } from '../../platform/http/download.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { inWorker, type Task } from '../../platform/jobs/in-worker.ts';
import { workFile } from '../../platform/jobs/work-files.ts';
import type { Shop } from '../../platform/shop.ts';

export interface ExportTask extends Task {
  kind: 'export';
  path: string;
  query: ExportQuery;
}

const WORKBOOK = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export function exportRoutes(api: Api, shop: Shop): void {
  api.get(
    '/export',
    {
      config: needs('parts.import'),
      schema: {
        summary: 'Download the parts, their numbers or their fitment',
        querystring: exportQuerySchema,
        produces: ['text/csv', WORKBOOK],
      },
    },
    async ({ query }, reply) => {
      const path = await workFile(shop.config, `export-${randomUUID()}`);
      try {
        await inWorker<ExportTask>({ kind: 'export', config: shop.config, query, path });
        const isWorkbook = query.format === 'xlsx';
        const name = `${query.content ?? (isWorkbook ? 'catalogue' : 'parts')}.${query.format}`;
        const file = await open(path);
        return asDownload(reply, name, isWorkbook ? WORKBOOK : undefined).send(file.createReadStream());
      } catch (error) {
        throw error instanceof OperatorError ? conflict('export_failed', error.message) : error;
      } finally {
        // The download goes on after this, because an open file can still be read once it is deleted.
        await rm(path, { force: true });
      }
    },
  );
}
