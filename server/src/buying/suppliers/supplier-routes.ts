import {
  newSupplierSchema,
  SUPPLIER_SORTS,
  type Supplier,
  supplierChangesSchema,
  supplierFilterSchema,
  supplierSchema,
} from '@motorcycle-parts/shared/buying/suppliers/supplier-schemas';
import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { needs, userOf } from '../../people/roles/access.ts';
import { holdsWords } from '../../platform/database/text.ts';
import { type Api, deleted, idParams, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { liveSuppliers, requireSupplier } from './find-suppliers.ts';
import { addSupplier, changeSupplier, deleteSupplier } from './save-supplier.ts';
import { supplierViews } from './supplier-view.ts';

const BUYER = needs('buying.manage');
const ONE = { params: idParams, response: { 200: supplierSchema } };

export function supplierRoutes(api: Api, { db }: Shop): void {
  const viewOf = async (id: string): Promise<Supplier> =>
    (await supplierViews(db, [await requireSupplier(db, id)]))[0] as Supplier;

  api.get(
    '/suppliers',
    {
      config: BUYER,
      schema: {
        summary: 'List suppliers',
        querystring: listQuery(SUPPLIER_SORTS, supplierFilterSchema),
        response: { 200: z.array(supplierSchema) },
      },
    },
    ({ query }, reply) =>
      sendList(reply, query, {
        table: 'suppliers',
        rows: liveSuppliers(db).where(holdsWords('name_key', query.filter?.q ?? '')),
        sorts: { name: 'name_key' },
        direction: 'asc',
        view: (page) => supplierViews(db, page),
      }),
  );

  api.post(
    '/suppliers',
    {
      config: BUYER,
      schema: {
        summary: 'Add a supplier',
        headers: idempotencyHeaders,
        body: newSupplierSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) => inserted(await addSupplier(db, request.body, attemptOf(request), userOf(request).id)),
  );

  api.get('/suppliers/:id', { config: BUYER, schema: { summary: 'One supplier', ...ONE } }, ({ params }) =>
    viewOf(params.id),
  );

  api.put(
    '/suppliers/:id',
    {
      config: BUYER,
      schema: {
        summary: 'Change the fields of a supplier that are sent',
        body: supplierChangesSchema,
        ...ONE,
      },
    },
    async ({ params, body }) => {
      await changeSupplier(db, params.id, body);
      return viewOf(params.id);
    },
  );

  api.delete(
    '/suppliers/:id',
    {
      config: BUYER,
      schema: {
        summary: 'Delete a supplier, and take it off its parts. Its purchase orders stay',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async ({ params }) => {
      await deleteSupplier(db, params.id);
      return deleted(1);
    },
  );
}
