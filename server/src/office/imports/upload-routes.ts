import { IMPORT_LIMITS } from '@motorcycle-parts/shared/office/imports/import-limits';
import {
  type Answers,
  type Import,
  importSchema,
} from '@motorcycle-parts/shared/office/imports/import-schemas';
import type { FastifyRequest } from 'fastify';
import { requireSupplier } from '../../buying/suppliers/find-suppliers.ts';
import { needs, userOf } from '../../people/roles/access.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import {
  attemptOf,
  digestOf,
  freeKeys,
  idempotencyHeaders,
  makeOnce,
} from '../../platform/http/idempotency.ts';
import { readUpload } from '../../platform/http/upload.ts';
import type { Shop } from '../../platform/shop.ts';
import { addImport, findImport, importView } from './import-records.ts';
import type { ImportRecord } from './import-tables.ts';
import { keepingAlive } from './run-import.ts';
import { uploadKey } from './waiting-uploads.ts';

const UPLOAD = {
  description:
    'multipart/form-data, with the file in the field `file`. Fetch the import until it is no longer `reading`.',
  headers: idempotencyHeaders,
  response: { 200: importSchema },
};

type Upload = FastifyRequest & Parameters<typeof attemptOf>[0];

/** `start` sets an import's reading going. */
export function uploadRoutes(api: Api, shop: Shop, start: (record: ImportRecord) => Promise<Import>): void {
  const { db, files } = shop;

  /** An import whose file cannot be stored is taken back with its key, so that the same upload can be sent again. */
  async function store(record: ImportRecord, bytes: Buffer): Promise<void> {
    try {
      await keepingAlive(shop, record, files.write(uploadKey(record.id), [bytes]));
    } catch (error) {
      await db.transaction().execute(async (trx) => {
        await trx.deleteFrom('imports').where('id', '=', record.id).execute();
        await freeKeys(trx, ['import'], record.id);
      });
      throw error;
    }
  }

  async function upload(request: Upload, answers: Answers): Promise<Import> {
    const { name, bytes } = await readUpload(request, 'file', IMPORT_LIMITS.fileBytes);
    const actorId = userOf(request).id;
    const attempt = attemptOf(request, [name, digestOf(bytes), ...Object.values(answers)]);
    let record: ImportRecord | undefined;
    const id = await db.transaction().execute((trx) =>
      makeOnce(trx, 'import', actorId, attempt, async () => {
        record = await addImport(trx, name, answers, actorId);
        return record.id;
      }),
    );
    if (record) {
      await store(record, bytes);
      return start(record);
    }
    const earlier = await findImport(db, id);
    // The instance that took the first upload may have died before it stored the file.
    if (earlier.status === 'reading') await files.write(uploadKey(id), [bytes]);
    return importView(db, earlier);
  }

  api.post(
    '/imports',
    { config: needs('parts.import'), schema: { summary: 'Upload a file to preview', ...UPLOAD } },
    (request) => upload(request, {}),
  );

  api.post(
    '/suppliers/:id/lists',
    {
      config: needs('parts.import'),
      schema: { summary: "Upload a supplier's list to preview, as an import", params: idParams, ...UPLOAD },
    },
    async (request) =>
      upload(request, { supplierId: String((await requireSupplier(db, request.params.id)).id) }),
  );
}
