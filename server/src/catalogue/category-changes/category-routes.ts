import {
  categoryChangesSchema,
  categoryDetailSchema,
  categoryField,
  categoryMergeSchema,
  categorySchema,
  newCategorySchema,
} from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { line } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { z } from 'zod';
import { ANYONE, needs } from '../../people/roles/access.ts';
import { type Api, deleted, idParams, inserted } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { completeIndex } from '../search/current-index.ts';
import { guardVisibility } from '../search/part-list-routes.ts';
import type { OnMerge } from './change-categories.ts';
import { addCategory, changeCategory, deleteCategory, mergeCategory } from './change-categories.ts';
import { categoryDetail, findCategory, listCategories } from './find-categories.ts';

const ONE = { 200: categoryDetailSchema };
const EDITOR = needs('parts.edit');

export function categoryRoutes(api: Api, { db }: Shop, onMerge: OnMerge): void {
  api.get(
    '/categories',
    {
      config: ANYONE,
      schema: {
        summary: 'The categories that have parts on sale, each before those below it',
        querystring: z.object({
          visibility: z.enum(['visible', 'all']).optional().describe('The team only: `all` adds the others'),
        }),
        response: { 200: z.array(categorySchema) },
      },
    },
    (request) => {
      guardVisibility(request, request.query);
      return listCategories(db, request.query.visibility === 'all');
    },
  );

  api.get(
    '/categories/find',
    {
      config: ANYONE,
      schema: {
        summary: 'The category that has, or had, an address or a name',
        querystring: z.object({
          address: line(LIMITS.categoryAddress).optional(),
          name: categoryField.optional(),
        }),
        response: ONE,
      },
    },
    ({ query }) => findCategory(db, query),
  );

  api.get(
    '/categories/:id',
    { config: ANYONE, schema: { summary: 'One category', params: idParams, response: ONE } },
    ({ params }) => categoryDetail(db, params.id),
  );

  api.post(
    '/categories',
    {
      config: EDITOR,
      schema: { summary: 'Add a category', body: newCategorySchema, response: { 200: insertedSchema } },
    },
    async ({ body }) => inserted(await addCategory(db, body)),
  );

  api.put(
    '/categories/:id',
    {
      config: EDITOR,
      schema: {
        summary: 'Rename, move or describe a category',
        params: idParams,
        body: categoryChangesSchema,
        response: ONE,
      },
    },
    async ({ params, body }) => {
      await changeCategory(db, params.id, body);
      await completeIndex(db);
      return categoryDetail(db, params.id);
    },
  );

  api.post(
    '/categories/:id/merge',
    {
      config: EDITOR,
      schema: {
        summary: 'Merge a category into another, which is the answer',
        params: idParams,
        body: categoryMergeSchema,
        response: ONE,
      },
    },
    async ({ params, body }) => {
      await mergeCategory(db, params.id, body.into, onMerge);
      await completeIndex(db);
      return categoryDetail(db, body.into);
    },
  );

  api.delete(
    '/categories/:id',
    {
      config: EDITOR,
      schema: {
        summary: 'Delete a category that has no parts',
        description: 'While it or one below it has a part, the answer is 409 `category_in_use`.',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async ({ params }) => {
      await deleteCategory(db, params.id);
      return deleted(1);
    },
  );
}
