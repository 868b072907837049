import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { id } from '@motorcycle-parts/shared/platform/api/fields';
import { customerSchema } from '@motorcycle-parts/shared/selling/customers/customer-schemas';
import { newNoteSchema, noteSchema } from '@motorcycle-parts/shared/selling/notes/note-schemas';
import { z } from 'zod';
import { needs, userOf } from '../../people/roles/access.ts';
import { ACKNOWLEDGED, type Api, idParams } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import type { Shop } from '../../platform/shop.ts';
import { addCustomerNote, customerNotes, removeCustomerNote } from './customer-notes.ts';
import { customerView, findCustomer } from './customer-view.ts';

export function customerRoutes(api: Api, { db }: Shop): void {
  const config = needs('users.read');

  api.get(
    '/customers/:id',
    {
      config,
      schema: {
        summary: 'A user, with her contact details, bikes and trade terms',
        params: idParams,
        response: { 200: customerSchema },
      },
    },
    async (request) => customerView(db, await findCustomer(db, request.params.id)),
  );

  api.get(
    '/customers/:id/notes',
    {
      config,
      schema: {
        summary: "The team's notes on a customer, oldest first",
        params: idParams,
        response: { 200: z.array(noteSchema) },
      },
    },
    async ({ params, principal }) => customerNotes(db, (await findCustomer(db, params.id)).id, principal),
  );

  api.post(
    '/customers/:id/notes',
    {
      config,
      schema: {
        summary: 'Add a note on a customer, which only the team sees',
        params: idParams,
        headers: idempotencyHeaders,
        body: newNoteSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) => {
      const customer = await findCustomer(db, request.params.id);
      const note = { user_id: customer.id, text: request.body.text, author_id: userOf(request).id };
      return { ...ACKNOWLEDGED, insertedId: String(await addCustomerNote(db, note, attemptOf(request))) };
    },
  );

  api.delete(
    '/customers/:id/notes/:noteId',
    {
      config,
      schema: {
        summary: 'Remove a note on a customer',
        description: 'Staff can remove only their own.',
        params: idParams.extend({ noteId: id }),
        response: { 200: deletedSchema },
      },
    },
    async ({ params, principal }) => {
      await removeCustomerNote(db, (await findCustomer(db, params.id)).id, params.noteId, principal);
      return { ...ACKNOWLEDGED, deletedCount: 1 };
    },
  );
}
