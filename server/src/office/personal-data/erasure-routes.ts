import {
  erasedSchema,
  erasurePreviewSchema,
  erasureRequestSchema,
  erasureStandingSchema,
} from '@motorcycle-parts/shared/people/personal-data/personal-data-schemas';
import { isTeam } from '@motorcycle-parts/shared/people/roles/roles';
import { emailParams } from '@motorcycle-parts/shared/people/users/user-schemas';
import { modifiedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { can, needs, SIGNED_IN, USER_OR_KEY, userOf } from '../../people/roles/access.ts';
import { userById } from '../../people/users/users.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { ACKNOWLEDGED, type Api, modified } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { countAttempt } from '../../platform/http/rate-limit.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { erase } from './erase.ts';
import { askerView, askForErasure, dropRequest, requestOf, requestViews } from './erasure-requests.ts';
import { personAt, searchFor } from './held.ts';
import { ON_THE_TEAM, obstaclesOf } from './obstacles.ts';
import { personOfAccount } from './person.ts';
import { requireOwnOrAdmin } from './personal-data-routes.ts';

export function erasureRoutes(api: Api, shop: Shop): void {
  const { db } = shop;

  api.post(
    '/user/erase/:email',
    {
      config: USER_OR_KEY,
      schema: {
        summary: 'Erase a customer or a guest, or ask to be erased',
        description:
          "An admin's call erases at once. It gets 404 if nothing is held, and 409 with the reasons while " +
          "an order, a return or a balance is open. A customer's call for her own address files a " +
          'request, and answers 202. The code of that 409 is `not_erasable`. After 409 `data_changed`, ' +
          'send the call again.',
        params: emailParams,
        response: { 200: erasedSchema, 202: erasedSchema },
      },
    },
    async (request, reply) => {
      const user = userOf(request);
      requireOwnOrAdmin(request);
      if (can(request.principal, 'users.erase')) {
        await erase(shop, request.params.email, user.id);
        return { ...ACKNOWLEDGED, erased: true };
      }
      if (isTeam(user.role)) throw conflict('not_erasable', ON_THE_TEAM);
      // Each new request mails the owner.
      if (!user.erasure_asked_at)
        await countAttempt(shop, { name: 'erasure', of: user.email, attempts: 3, minutes: 24 * 60 });
      await askForErasure(db, user.id);
      return reply.code(202).send({ ...ACKNOWLEDGED, erased: false });
    },
  );

  api.delete(
    '/user/erase/:email',
    {
      config: USER_OR_KEY,
      schema: {
        summary: 'Take back a request to be erased',
        description: 'For its customer, or an admin.',
        params: emailParams,
        response: { 200: modifiedSchema },
      },
    },
    async (request) => {
      requireOwnOrAdmin(request);
      return modified(await dropRequest(db, request.params.email));
    },
  );

  api.get(
    '/user/erase/:email',
    {
      config: needs('users.erase'),
      schema: {
        summary: 'What erasing an address would remove and keep, and what stands in the way',
        params: emailParams,
        response: { 200: erasurePreviewSchema },
      },
    },
    async ({ params: { email } }) => {
      const { person, held } = await searchFor(shop, await personAt(readerOf(db), email));
      const user = await userById(db, person.userId);
      return {
        account: user ? askerView(user) : null,
        request: await requestOf(db, user),
        obstacles: await obstaclesOf(readerOf(db), person),
        held,
      };
    },
  );

  api.get(
    '/me/erasure',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Your request to be erased, if any, and what stands in the way',
        response: { 200: erasureStandingSchema },
      },
    },
    async (request) => {
      const user = userOf(request);
      const obstacles = await obstaclesOf(db, await personOfAccount(db, user));
      return { request: await requestOf(db, user), obstacles };
    },
  );

  api.get(
    '/erasure-requests',
    {
      config: needs('users.erase'),
      schema: {
        summary: 'List the customers who ask to be erased, oldest request first',
        querystring: listQuery(['askedAt'], z.strictObject({})),
        response: { 200: z.array(erasureRequestSchema) },
      },
    },
    (request, reply) =>
      sendList(reply, request.query, {
        table: 'users',
        rows: db.selectFrom('users').selectAll().where('erasure_asked_at', 'is not', null),
        sorts: { askedAt: 'erasure_asked_at' },
        direction: 'asc',
        view: (page) => requestViews(db, page),
      }),
  );
}
