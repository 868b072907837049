import {
  deletedSchema,
  insertedSchema,
  modifiedSchema,
} from '@motorcycle-parts/shared/platform/api/answer-schemas';
import {
  listChangesSchema,
  newListSchema,
  openedListSchema,
  savedListSchema,
} from '@motorcycle-parts/shared/selling/saved-lists/saved-list-schemas';
import { z } from 'zod';
import { SIGNED_IN, userOf } from '../../people/roles/access.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, deleted, idParams, inserted, modified } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { listView, openList } from './saved-list-view.ts';
import { addList, changeList, deleteList, listsOf, requireList } from './saved-lists.ts';

export function savedListRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/saved-lists',
    {
      config: SIGNED_IN,
      schema: { summary: 'Your saved lists, oldest first', response: { 200: z.array(savedListSchema) } },
    },
    async (request) => (await listsOf(db, userOf(request).id)).map(listView),
  );

  api.post(
    '/saved-lists',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Save a list of parts',
        description:
          'A repeat answers the id of the first. Another list with the same name gets 409 `name_taken`.',
        body: newListSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) =>
      inserted(await db.transaction().execute((trx) => addList(trx, userOf(request).id, request.body))),
  );

  api.get(
    '/saved-lists/:id',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'One of your lists, as it can be ordered today',
        params: idParams,
        response: { 200: openedListSchema },
      },
    },
    async (request) => {
      const user = userOf(request);
      return openList(db, await requireList(db, user.id, rowId(request.params.id)), user);
    },
  );

  api.put(
    '/saved-lists/:id',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Rename one of your lists, or replace its lines',
        params: idParams,
        body: listChangesSchema,
        response: { 200: modifiedSchema },
      },
    },
    async (request) => {
      const id = rowId(request.params.id);
      await db.transaction().execute((trx) => changeList(trx, userOf(request).id, id, request.body));
      return modified(1);
    },
  );

  api.delete(
    '/saved-lists/:id',
    {
      config: SIGNED_IN,
      schema: { summary: 'Delete one of your lists', params: idParams, response: { 200: deletedSchema } },
    },
    async (request) => {
      await deleteList(db, userOf(request).id, rowId(request.params.id));
      return deleted(1);
    },
  );
}
