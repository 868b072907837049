import {
  mailLinkSchema,
  passwordResetSchema,
  resetProofSchema,
  resetRequestSchema,
} from '@motorcycle-parts/shared/people/users/user-schemas';
import { acknowledgedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { ACKNOWLEDGED, type Api } from '../../platform/http/api.ts';
import { countAttempt, networkOf } from '../../platform/http/rate-limit.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { ANYONE, SIGNED_IN, userOf } from '../roles/access.ts';
import { mailVerifyLink } from './account-mail.ts';
import { requireBuiltInAccounts } from './accounts.ts';
import { askForReset, resetPassword, verifyEmail } from './mail-links.ts';

export function mailLinkRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  const done = { 200: acknowledgedSchema };

  api.post(
    '/auth/forgot-password',
    {
      config: ANYONE,
      schema: {
        summary: 'Have a link for a new password mailed',
        description: 'The answer is the same whether or not the address has an account.',
        body: resetRequestSchema,
        response: done,
      },
    },
    async (request) => {
      requireBuiltInAccounts(shop);
      const { email } = request.body;
      await countAttempt(
        shop,
        { name: 'reset-network', of: networkOf(request), attempts: 10, minutes: 60 },
        { name: 'reset-address', of: email, attempts: 3, minutes: 60 },
      );
      await askForReset(db, email);
      return ACKNOWLEDGED;
    },
  );

  api.post(
    '/auth/reset-password',
    {
      config: ANYONE,
      schema: {
        summary: 'Set a password with the mailed link, and end every session',
        body: passwordResetSchema,
        response: { 200: resetProofSchema },
      },
    },
    (request) => {
      requireBuiltInAccounts(shop);
      return resetPassword(db, request.body);
    },
  );

  api.post(
    '/auth/send-verification',
    {
      config: SIGNED_IN,
      schema: { summary: 'Have a link that confirms your address mailed', response: done },
    },
    async (request) => {
      requireBuiltInAccounts(shop);
      const user = userOf(request);
      if (user.email_status === 'verified') throw conflict('verified', 'Your address is already confirmed.');
      await countAttempt(shop, { name: 'verify-address', of: user.email, attempts: 3, minutes: 60 });
      await db.transaction().execute((trx) => mailVerifyLink(trx, user));
      return ACKNOWLEDGED;
    },
  );

  api.post(
    '/auth/verify-email',
    {
      config: ANYONE,
      schema: { summary: 'Confirm an address with the mailed link', body: mailLinkSchema, response: done },
    },
    async (request) => {
      requireBuiltInAccounts(shop);
      await verifyEmail(db, request.body.token);
      return ACKNOWLEDGED;
    },
  );
}
