import { emailParams } from '@motorcycle-parts/shared/people/users/user-schemas';
import { acknowledgedSchema, modifiedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import {
  applicationDeclineSchema,
  newApplicationSchema,
  standingSchema,
  termsChangeSchema,
  tradeAccountFilterSchema,
  tradeAccountSchema,
} from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import { z } from 'zod';
import { needs, SIGNED_IN, userOf } from '../../people/roles/access.ts';
import { ACKNOWLEDGED, type Api, modified } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import type { Shop } from '../../platform/shop.ts';
import { apply, decline } from './applications.ts';
import { endTerms, setTerms } from './set-terms.ts';
import { standingOf, tradeAccounts, tradeAccountView } from './standing.ts';

export function tradeRoutes(api: Api, { db }: Shop): void {
  const config = needs('trade.manage');
  const ofUser = { params: emailParams, response: { 200: modifiedSchema } };

  api.get(
    '/me/trade',
    {
      config: SIGNED_IN,
      schema: { summary: 'Your trade terms, credit and application', response: { 200: standingSchema } },
    },
    async (request) => standingOf(db, userOf(request), await shopCurrency(db)),
  );

  api.post(
    '/me/trade/application',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Apply for a trade account',
        description:
          'A repeat changes nothing. After a decline you can apply again. It can get 409 ' +
          '`no_trade_accounts`, `already_trade`, or `already_applied` while a different application ' +
          'waits.',
        body: newApplicationSchema,
        response: { 200: acknowledgedSchema },
      },
    },
    async (request) => {
      await apply(db, userOf(request).id, request.body);
      return ACKNOWLEDGED;
    },
  );

  api.get(
    '/trade-accounts',
    {
      config: needs('users.read'),
      schema: {
        summary: 'List trade customers and applicants',
        querystring: listQuery(['company', 'creditLimit'], tradeAccountFilterSchema),
        response: { 200: z.array(tradeAccountSchema) },
      },
    },
    async (request, reply) => {
      const currency = await shopCurrency(db);
      return sendList(reply, request.query, {
        table: 'users',
        rows: tradeAccounts(db, request.query.filter ?? {}),
        sorts: { company: 'company', creditLimit: 'credit_limit' },
        direction: 'asc',
        async view(page) {
          const accounts = [];
          // One at a time, so that a long page does not take every connection from the shoppers.
          for (const user of page) accounts.push(await tradeAccountView(db, user, currency));
          return accounts;
        },
      });
    },
  );

  api.put(
    '/user/trade/:email',
    {
      config,
      schema: {
        summary: 'Make someone a trade customer, or change her terms',
        description:
          'What is left out stays as it is. If she has applied, this approves her and mails her. ' +
          'With Firebase, an account that has not confirmed its address gets 409 `unverified`.',
        body: termsChangeSchema,
        ...ofUser,
      },
    },
    async (request) => modified(await setTerms(db, request.params.email, request.body, userOf(request).id)),
  );

  api.delete(
    '/user/trade/:email',
    {
      config,
      schema: {
        summary: "End a customer's trade terms",
        description: 'Her orders on account, what she owes and a stop all stay.',
        ...ofUser,
      },
    },
    async (request) => modified(await endTerms(db, request.params.email, userOf(request).id)),
  );

  api.post(
    '/user/trade/:email/decline',
    {
      config,
      schema: {
        summary: 'Decline an application, and mail the applicant',
        description: 'If none waits, the answer is 409 `no_application`.',
        body: applicationDeclineSchema,
        ...ofUser,
      },
    },
    async (request) =>
      modified(await decline(db, request.params.email, request.body.reason, userOf(request).id)),
  );
}
