import type { Role } from '@motorcycle-parts/shared/people/roles/roles';
import { emailParams, roleChangeSchema } from '@motorcycle-parts/shared/people/users/user-schemas';
import { modifiedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { type Api, modified } from '../../platform/http/api.ts';
import { forbidden } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { userByEmail } from '../users/users.ts';
import { can, needs, type Principal, USER_OR_KEY, userOf } from './access.ts';
import { setRole } from './set-role.ts';

export function roleRoutes(api: Api, { db }: Shop): void {
  const config = needs('users.roles');
  const change = { params: emailParams, response: { 200: modifiedSchema } };

  async function giveRole(
    request: { principal: Principal; params: { email: string } },
    role: Role,
  ): Promise<z.output<typeof modifiedSchema>> {
    return modified(await setRole(db, request.params.email, role, userOf(request).id));
  }

  api.get(
    '/admin/:email',
    {
      config: USER_OR_KEY,
      schema: {
        summary: 'Whether a user is an admin',
        description: 'False for staff and managers. Only those who may look up users may ask about others.',
        params: emailParams,
        response: { 200: z.object({ admin: z.boolean() }) },
      },
    },
    async (request) => {
      const { email } = request.params;
      if (email !== userOf(request).email && !can(request.principal, 'users.read'))
        throw forbidden('You may only ask about yourself.');
      return { admin: (await userByEmail(db, email))?.role === 'admin' };
    },
  );

  api.put(
    '/user/role/:email',
    {
      config,
      schema: {
        summary: "Change a user's role",
        description: "It holds from that user's next request. The last admin stays an admin.",
        body: roleChangeSchema,
        ...change,
      },
    },
    (request) => giveRole(request, request.body.role),
  );

  api.put(
    '/user/admin/:email',
    { config, schema: { summary: 'Make a user an admin', ...change } },
    (request) => giveRole(request, 'admin'),
  );

  api.delete(
    '/user/admin/:email',
    { config, schema: { summary: 'Make a user a customer, unless she is the last admin', ...change } },
    (request) => giveRole(request, 'customer'),
  );
}
