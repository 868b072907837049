import {
  emailField,
  profileSchema,
  USER_SORTS,
  userFilterSchema,
  userSchema,
} from '@motorcycle-parts/shared/people/users/user-schemas';
import { modifiedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { holdsWords } from '../../platform/database/text.ts';
import { ACKNOWLEDGED, type Api } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { forbidden } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { can, needs, SIGNED_IN, userOf } from '../roles/access.ts';
import { setRole } from '../roles/set-role.ts';
import { setBlocked } from '../users/blocking.ts';
import { updateUser, userByEmail, userView } from '../users/users.ts';

export function userRoutes(api: Api, { db }: Shop): void {
  const params = z.object({ email: emailField });

  api.get(
    '/me',
    { config: SIGNED_IN, schema: { summary: 'Your account', response: { 200: userSchema } } },
    (request) => userView(userOf(request)),
  );

  api.put(
    '/me',
    {
      config: SIGNED_IN,
      schema: { summary: 'Change your name', body: profileSchema, response: { 200: userSchema } },
    },
    async (request) => userView(await updateUser(db, userOf(request), { name: request.body.name })),
  );

  api.get(
    '/admin/:email',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Whether a user is an admin',
        description: 'Only those who may look up users may ask about others.',
        params,
        response: { 200: z.object({ admin: z.boolean() }) },
      },
    },
    async (request) => {
      const user = userOf(request);
      const { email } = request.params;
      if (email !== user.email && !can(request.principal, 'users.read'))
        throw forbidden('You may only ask about yourself.');
      return { admin: (await userByEmail(db, email))?.role === 'admin' };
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
    (request, reply) => {
      const { q, role } = request.query.filter ?? {};
      let rows = db.selectFrom('users').selectAll();
      if (q) rows = rows.where(holdsWords('search_text', q));
      if (role) rows = rows.where('role', '=', role);
      return sendList(reply, request.query, {
        table: 'users',
        rows,
        sorts: { name: 'name_key', email: 'email', role: 'role', createdAt: 'id' },
        direction: 'asc',
        view: (page) => page.map(userView),
      });
    },
  );

  api.put(
    '/user/admin/:email',
    {
      config: needs('users.roles'),
      schema: { summary: 'Make a user an admin', params, response: { 200: modifiedSchema } },
    },
    async (request) => ({ ...ACKNOWLEDGED, modifiedCount: await setRole(db, request.params.email, 'admin') }),
  );

  api.delete(
    '/user/admin/:email',
    {
      config: needs('users.roles'),
      schema: {
        summary: 'Make an admin a customer, unless she is the last',
        params,
        response: { 200: modifiedSchema },
      },
    },
    async (request) => ({
      ...ACKNOWLEDGED,
      modifiedCount: await setRole(db, request.params.email, 'customer'),
    }),
  );

  api.put(
    '/user/blocked/:email',
    {
      config: needs('users.block'),
      schema: {
        summary: 'Stop a customer from ordering and reviewing',
        params,
        response: { 200: modifiedSchema },
      },
    },
    async (request) => ({ ...ACKNOWLEDGED, modifiedCount: await setBlocked(db, request.params.email, true) }),
  );

  api.delete(
    '/user/blocked/:email',
    {
      config: needs('users.block'),
      schema: { summary: 'Unblock a customer', params, response: { 200: modifiedSchema } },
    },
    async (request) => ({
      ...ACKNOWLEDGED,
      modifiedCount: await setBlocked(db, request.params.email, false),
    }),
  );
}
