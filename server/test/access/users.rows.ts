import { randomUUID } from 'node:crypto';
import { setPassword } from '../../src/people/accounts/accounts.ts';
import { hashPassword } from '../../src/people/accounts/passwords.ts';
import { issueToken } from '../../src/people/sessions/tokens.ts';
import { ADMIN_ONLY, EVERYONE, OWNER_OR_TEAM, SIGNED_IN, TEAM, thenRefused } from './statuses.ts';

const password = 'secret-1';
const hash = await hashPassword(password);
const newcomer = () => ({ name: 'Test Rider', email: `${randomUUID()}@example.com`, password });

export default [
  ['POST /auth/signup', EVERYONE, () => ({ body: newcomer() })],
  [
    'POST /auth/login',
    EVERYONE,
    async (t) => {
      await setPassword(t.db, t.customer.id, hash, t.customer.token);
      return { body: { email: t.customer.email, password } };
    },
  ],
  ['POST /auth/setup', thenRefused(EVERYONE, 403), () => ({ body: { ...newcomer(), token: 'guess' } })],
  ['POST /auth/logout', SIGNED_IN],
  [
    'POST /auth/password',
    SIGNED_IN,
    async (t) => {
      if (t.caller.id) await setPassword(t.db, t.caller.id, hash, t.caller.token);
      return { body: { currentPassword: password, newPassword: 'secret-2' } };
    },
  ],
  ['POST /auth/logout-others', SIGNED_IN, () => ({ body: {} })],
  ['POST /auth/forgot-password', EVERYONE, (t) => ({ body: { email: t.customer.email } })],
  [
    'POST /auth/reset-password',
    EVERYONE,
    async (t) => ({ body: { password, token: await issueToken(t.db, 'reset_password', t.customer.id) } }),
  ],
  [
    'POST /auth/reset-password',
    thenRefused(EVERYONE, 403),
    (t) => ({ body: { password, token: t.customer.token } }),
  ],
  ['POST /auth/send-verification', SIGNED_IN],
  [
    'POST /auth/verify-email',
    EVERYONE,
    async (t) => ({ body: { token: await issueToken(t.db, 'verify_email', t.customer.id) } }),
  ],
  // An access token is no proof of identity, not even an admin's.
  ['PUT /user/{email}', thenRefused(EVERYONE, 401), (t) => ({ email: t.customer.email })],
  [
    'PUT /user/{email}',
    [401, 200, 401, 401, 401, 401],
    async (t) => ({
      email: t.customer.email,
      headers: t.caller.id && { authorization: `Bearer ${await issueToken(t.db, 'proof', t.caller.id)}` },
    }),
  ],
  ['GET /me', SIGNED_IN],
  ['PUT /me', SIGNED_IN, () => ({ body: { name: 'New Name' } })],
  ['GET /admin/{email}', OWNER_OR_TEAM, (t) => ({ email: t.customer.email })],
  ['GET /user', TEAM],
  ...['staff', 'manager', 'admin'].map((role) => [
    'PUT /user/role/{email}',
    ADMIN_ONLY,
    (t) => ({ email: t.customer.email, body: { role } }),
  ]),
  [
    'PUT /user/role/{email}',
    ADMIN_ONLY,
    (t) => ({ email: t.caller.email ?? t.customer.email, body: { role: 'admin' } }),
  ],
  ['PUT /user/admin/{email}', ADMIN_ONLY, (t) => ({ email: t.customer.email })],
  ['DELETE /user/admin/{email}', ADMIN_ONLY, async (t) => ({ email: (await t.user('admin')).email })],
];
