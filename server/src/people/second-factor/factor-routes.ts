import {
  codeLoginSchema,
  factorOfferSchema,
  factorSetupSchema,
  factorStatusSchema,
  passwordCheckSchema,
  recoveryCodesSchema,
} from '@motorcycle-parts/shared/people/second-factor/factor-schemas';
import { emailParams } from '@motorcycle-parts/shared/people/users/user-schemas';
import { acknowledgedSchema, modifiedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ACKNOWLEDGED, type Api, modified } from '../../platform/http/api.ts';
import { countAttempt, networkOf } from '../../platform/http/rate-limit.ts';
import type { Shop } from '../../platform/shop.ts';
import { requireBuiltInAccounts } from '../accounts/accounts.ts';
import { ANYONE, bearerOf, needs, requirePermission, SIGNED_IN, userOf } from '../roles/access.ts';
import { startSessionWithCode } from './code-login.ts';
import {
  factorStatus,
  type Holder,
  offerSecret,
  renewRecoveryCodes,
  switchOff,
  switchOn,
} from './own-factor.ts';
import { removeFactor } from './remove-factor.ts';

export function factorRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  const codes = { 200: recoveryCodesSchema };

  /** Each change sends a mail to an address that may be a stranger's, so they are counted. */
  async function admitChange(request: FastifyRequest): Promise<Holder> {
    requireBuiltInAccounts(shop);
    const user = userOf(request);
    await countAttempt(shop, { name: 'factor-change', of: String(user.id), attempts: 30, minutes: 60 });
    return { user, session: bearerOf(request), network: networkOf(request) };
  }

  api.post(
    '/auth/code',
    {
      config: ANYONE,
      schema: {
        summary: 'Get an access token with a second factor',
        description: 'For an `idToken` that `PUT /user/{email}` answers with 401 `code_required`.',
        body: codeLoginSchema,
        response: { 200: z.object({ token: z.string() }) },
      },
    },
    async (request) => {
      requireBuiltInAccounts(shop);
      return { token: await startSessionWithCode(shop, request.body) };
    },
  );

  api.get(
    '/me/second-factor',
    { config: SIGNED_IN, schema: { summary: 'Your second factor', response: { 200: factorStatusSchema } } },
    (request) => {
      requireBuiltInAccounts(shop);
      return factorStatus(db, userOf(request));
    },
  );

  api.post(
    '/me/second-factor/secret',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Get a new secret for an authenticator app',
        description: 'It counts for nothing until `PUT /me/second-factor` confirms it.',
        response: { 200: factorOfferSchema },
      },
    },
    async (request) => offerSecret(db, (await admitChange(request)).user),
  );

  api.put(
    '/me/second-factor',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Switch your second factor on, and end your other sessions',
        description: 'The code is one of the newest secret, which replaces any that you had.',
        body: factorSetupSchema,
        response: codes,
      },
    },
    async (request) => switchOn(shop, await admitChange(request), request.body),
  );

  api.post(
    '/me/second-factor/recovery-codes',
    {
      config: SIGNED_IN,
      schema: { summary: 'Replace your recovery codes', body: passwordCheckSchema, response: codes },
    },
    async (request) => renewRecoveryCodes(shop, await admitChange(request), request.body.password),
  );

  api.post(
    '/me/second-factor/off',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Switch your second factor off, and end your other sessions',
        body: passwordCheckSchema,
        response: { 200: acknowledgedSchema },
      },
    },
    async (request) => {
      await switchOff(shop, await admitChange(request), request.body.password);
      return ACKNOWLEDGED;
    },
  );

  api.delete(
    '/user/second-factor/:email',
    {
      config: needs('users.roles'),
      schema: {
        summary: "Remove another user's second factor, and end her sessions",
        refusesKeys: true,
        params: emailParams,
        response: { 200: modifiedSchema },
      },
    },
    async (request) => {
      // With a key of her own making, an admin could remove her factor without her password.
      requirePermission(request.principal, 'account.own');
      const removed = await db
        .transaction()
        .execute((trx) => removeFactor(trx, request.params.email, userOf(request).id));
      return modified(Number(removed));
    },
  );
}
