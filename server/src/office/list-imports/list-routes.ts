import { randomUUID } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import multipart from '@fastify/multipart';
import {
  LIST_LIMITS,
  type ListOptions,
  listOptionsSchema,
  listReportSchema,
} from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import type { Permission } from '@motorcycle-parts/shared/people/roles/roles';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import pLimit from 'p-limit';
import { needs, userOf } from '../../people/roles/access.ts';
import { OperatorError } from '../../platform/config/operator-error.ts';
import type { Routes } from '../../platform/http/api.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { readUpload } from '../../platform/http/upload.ts';
import { inWorker, type Task } from '../../platform/jobs/in-worker.ts';
import { workFile } from '../../platform/jobs/work-files.ts';
import type { Shop } from '../../platform/shop.ts';
import { siteServedBy } from '../../site/redirects/live-pages.ts';
import { type ImportList, type ListFile, reportOf } from './list-report.ts';

/** Replaces the file at `path` with its ListFile, as JSON. */
export interface ListTask extends Task {
  kind: 'list';
  path: string;
  /** Whether a lone " in a text file is a ditto mark. */
  hasDittos: boolean;
  encoding: ListOptions['encoding'];
}

/** A shopper's file for the order pad must not wait for an import or an export. */
const smallFiles = pLimit(1);

export async function readInWorker(
  shop: Shop,
  bytes: Buffer,
  encoding: ListTask['encoding'],
  hasDittos = false,
): Promise<ListFile> {
  const lane = bytes.length <= LIMITS.padFileBytes ? smallFiles : undefined;
  const path = await workFile(shop.config, `list-${randomUUID()}`);
  try {
    await writeFile(path, bytes);
    await inWorker<ListTask>(
      { kind: 'list', config: shop.config, path, encoding, hasDittos },
      shop.hangUp,
      lane,
    );
    return JSON.parse(await readFile(path, 'utf8'));
  } finally {
    await rm(path, { force: true });
  }
}

export function refuseFile(error: unknown): never {
  throw error instanceof OperatorError ? new Refusal(400, 'unreadable_file', error.message) : error;
}

/** The route of one kind of list. The shop keeps no preview, so the file is sent again to apply it. */
export function listRoute(path: string, permission: Permission, summary: string, run: ImportList): Routes {
  return async (api, shop) => {
    await api.register(multipart);
    api.post(
      path,
      {
        config: needs(permission),
        schema: {
          summary,
          description: 'It takes a CSV file or a workbook. A repeat changes nothing.',
          upload: { field: 'file', bytes: LIST_LIMITS.fileBytes },
          querystring: listOptionsSchema,
          response: { 200: listReportSchema },
        },
      },
      async (request) => {
        const { apply, encoding } = request.query;
        const { bytes } = await readUpload(request);
        const file = await readInWorker(shop, bytes, encoding).catch(refuseFile);
        const outcome = await run(siteServedBy(api, shop), file, apply, userOf(request).id).catch(refuseFile);
        return reportOf(file, outcome, apply, LIST_LIMITS.shownRows);
      },
    );
  };
}
