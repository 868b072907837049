import { isTeam, ROLES } from '@motorcycle-parts/shared/people/roles/roles';
import {
  emailParams,
  profileSchema,
  USER_SORTS,
  userFilterSchema,
  userSchema,
} from '@motorcycle-parts/shared/people/users/user-schemas';
import { modifiedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { readerOf } from '../../platform/database/reader.ts';
import { holdsWords } from '../../platform/database/text.ts';
import { type Api, modified } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import type { Shop } from '../../platform/shop.ts';
import { isHeldBack, needs, SIGNED_IN, USER_OR_KEY, userOf } from '../roles/access.ts';
import { setBlocked } from '../users/blocking.ts';
import { IS_PERSON, lockUser, updateUser, userView } from '../users/users.ts';

export function userRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/me',
    {
      config: USER_OR_KEY,
      schema: {
        summary: 'Your account, or the name and role of your API key',
        response: { 200: userSchema },
      },
    },
    async (request) => ({
      ...userView(userOf(request), await shopCurrency(db)),
      ...(isHeldBack(request.principal) && { needsSecondFactor: true }),
    }),
  );

  api.put(
    '/me',
    {
      config: SIGNED_IN,
      schema: { summary: 'Change your name', body: profileSchema, response: { 200: userSchema } },
    },
    async (request) => {
      const { name } = request.body;
      const user = await db
        .transaction()
        .execute(async (trx) => updateUser(trx, await lockUser(trx, userOf(request).id), { name }));
      return userView(user, await shopCurrency(db));
    },
  );

  api.get(
    '/user',
    {
      config: needs('users.read'),
      schema: {
        summary: 'List users',
        querystring: listQuery(USER_SORTS, userFilterSchema),
        response: { 200: z.array(userSchema) },
      },
    },
    async (request, reply) => {
      const currency = await shopCurrency(db);
      const { q, role, team } = request.query.filter ?? {};
      const unfiltered = readerOf(db).selectFrom('users').selectAll();
      let rows = unfiltered.where(IS_PERSON);
      if (q) rows = rows.where(holdsWords('search_text', q));
      if (role) rows = rows.where('role', '=', role);
      if (team) rows = rows.where('role', 'in', ROLES.filter(isTeam));
      return sendList(reply, request.query, {
        table: 'users',
        rows,
        long: { db, unfiltered },
        sorts: { name: 'name_key', email: 'email', role: 'role', createdAt: 'id' },
        direction: 'asc',
        view: (page) => page.map((row) => userView(row, currency)),
      });
    },
  );

  api.put(
    '/user/blocked/:email',
    {
      config: needs('users.block'),
      schema: {
        summary: 'Stop a customer from ordering and reviewing',
        description: 'Staff, managers and admins cannot be blocked.',
        params: emailParams,
        response: { 200: modifiedSchema },
      },
    },
    async (request) => modified(await setBlocked(db, request.params.email, true)),
  );

  api.delete(
    '/user/blocked/:email',
    {
      config: needs('users.block'),
      schema: { summary: 'Unblock a customer', params: emailParams, response: { 200: modifiedSchema } },
    },
    async (request) => modified(await setBlocked(db, request.params.email, false)),
  );
}
