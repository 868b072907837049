import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { customerSchema } from '@motorcycle-parts/shared/selling/customers/customer-schemas';
import { needs } from '../../people/roles/access.ts';
import { lockUser } from '../../people/users/users.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { addNoteRoutes } from '../notes/note-routes.ts';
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

  addNoteRoutes(api, db, {
    path: '/customers/:id/notes',
    permission: 'users.read',
    summaries: {
      list: "The team's notes on a customer, oldest first",
      add: 'Add a note on a customer, which only the team sees',
      remove: 'Remove a note on a customer',
    },
    table: 'customer_notes',
    subject: 'user_id',
    attemptKind: 'customer-note',
    most: LIMITS.customerNotes,
    holder: 'A customer',
    find: (id) => findCustomer(db, id),
    lock: lockUser,
  });
}
