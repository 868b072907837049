import type { Permission } from '@motorcycle-parts/shared/people/roles/roles';
import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { id } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { newNoteSchema, noteSchema } from '@motorcycle-parts/shared/selling/notes/note-schemas';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { needs, type Principal, userOf } from '../../people/roles/access.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Api } from '../../platform/http/api.ts';
import { deleted, idParams, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import type { Shop } from '../../platform/shop.ts';
import { orderFor } from '../orders/find-orders.ts';
import { lockOrder } from '../orders/order-state.ts';
import { addNote, type Notebook, notesOf, removeNote } from './notes.ts';

interface NoteRoutes extends Notebook {
  /** Has `:id` for the order or the customer. */
  path: string;
  permission: Permission;
  summaries: Record<'list' | 'add' | 'remove', string>;
  /** Refuses an id that the caller cannot see. */
  find(id: string, principal: Principal): Promise<{ id: number }>;
}

export function addNoteRoutes(api: Api, db: Database, book: NoteRoutes): void {
  const { path, summaries } = book;
  const config = needs(book.permission);
  const subjectOf = async ({
    params,
    principal,
  }: FastifyRequest & { params: { id: string } }): Promise<number> =>
    (await book.find(params.id, principal)).id;

  api.get(
    path,
    { config, schema: { summary: summaries.list, params: idParams, response: { 200: z.array(noteSchema) } } },
    async (request) => notesOf(db, book, await subjectOf(request), request.principal),
  );

  api.post(
    path,
    {
      config,
      schema: {
        summary: summaries.add,
        params: idParams,
        headers: idempotencyHeaders,
        body: newNoteSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) => {
      const note = { text: request.body.text, author_id: userOf(request).id };
      return inserted(await addNote(db, book, await subjectOf(request), note, attemptOf(request)));
    },
  );

  api.delete(
    `${path}/:noteId`,
    {
      config,
      schema: {
        summary: summaries.remove,
        description: 'Staff can remove only their own.',
        params: idParams.extend({ noteId: id }),
        response: { 200: deletedSchema },
      },
    },
    async (request) => {
      await removeNote(db, book, await subjectOf(request), request.params.noteId, request.principal);
      return deleted(1);
    },
  );
}

export function orderNoteRoutes(api: Api, { db }: Shop): void {
  addNoteRoutes(api, db, {
    path: '/order/:id/notes',
    permission: 'orders.handle',
    summaries: {
      list: "The team's notes on an order, oldest first",
      add: 'Add a note that only the team sees',
      remove: 'Remove a note',
    },
    table: 'order_notes',
    subject: 'order_id',
    attemptKind: 'note',
    most: LIMITS.orderNotes,
    holder: 'An order',
    find: (orderId, principal) => orderFor(db, principal, orderId),
    lock: lockOrder,
  });
}
