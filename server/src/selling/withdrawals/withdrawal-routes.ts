import { acknowledgedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import {
  declarationSchema,
  declaredSchema,
  withdrawalFilterSchema,
  withdrawalMatchSchema,
  withdrawalSchema,
} from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-schemas';
import { WITHDRAWAL_SETTINGS } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-settings';
import { z } from 'zod';
import { ANYONE, needs, userOf } from '../../people/roles/access.ts';
import { now, rowId } from '../../platform/database/values.ts';
import { ACKNOWLEDGED, type Api, idParams } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { countAttempt, networkOf } from '../../platform/http/rate-limit.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { orderFor } from '../orders/find-orders.ts';
import { declareWithdrawal } from './declare-withdrawal.ts';
import { markHandled, matchWithdrawal } from './handle-withdrawal.ts';
import { withdrawalViews } from './withdrawal-view.ts';

export function withdrawalRoutes(api: Api, shop: Shop): void {
  const { db } = shop;
  const done = { 200: acknowledgedSchema };

  api.post(
    '/withdrawals',
    {
      config: ANYONE,
      schema: {
        summary: 'Declare that you withdraw from an order',
        description: 'The answer is the same whether or not there is such an order, and for a repeat.',
        body: declarationSchema,
        response: { 200: declaredSchema },
      },
    },
    async (request) => {
      if (!(await readShopSettings(db, WITHDRAWAL_SETTINGS)).withdrawalForm)
        throw conflict(
          'no_withdrawal_form',
          'This shop takes no withdrawals online. Please write to the shop.',
        );
      // There is no limit by address, with which a stranger could keep a customer from withdrawing.
      await countAttempt(shop, { name: 'withdrawal', of: networkOf(request), attempts: 10, minutes: 60 });
      const receivedAt = now();
      await declareWithdrawal(db, request.body, receivedAt);
      return { ...ACKNOWLEDGED, receivedAt };
    },
  );

  api.get(
    '/withdrawals',
    {
      config: needs('orders.handle'),
      schema: {
        summary: 'List withdrawals, newest first',
        querystring: listQuery(['createdAt'], withdrawalFilterSchema),
        response: { 200: z.array(withdrawalSchema) },
      },
    },
    (request, reply) => {
      const { handled, orderId } = request.query.filter ?? {};
      let rows = db.selectFrom('withdrawals').selectAll();
      if (handled !== undefined) rows = rows.where('handled_at', handled ? 'is not' : 'is', null);
      if (orderId) rows = rows.where('order_id', '=', rowId(orderId));
      return sendList(reply, request.query, {
        table: 'withdrawals',
        rows,
        sorts: { createdAt: 'id' },
        direction: 'desc',
        view: (page) => withdrawalViews(db, page),
      });
    },
  );

  api.put(
    '/withdrawals/:id/order',
    {
      config: needs('orders.refund'),
      schema: {
        summary: 'Say which order a mistyped withdrawal is of, which mails its receipt',
        params: idParams,
        body: withdrawalMatchSchema,
        response: done,
      },
    },
    async (request) => {
      const order = await orderFor(db, request.principal, request.body.orderId);
      await matchWithdrawal(db, rowId(request.params.id), order.id, userOf(request).id);
      return ACKNOWLEDGED;
    },
  );

  api.post(
    '/withdrawals/:id/resolve',
    {
      config: needs('orders.refund'),
      schema: { summary: 'Mark a withdrawal as dealt with', params: idParams, response: done },
    },
    async (request) => {
      await markHandled(db, rowId(request.params.id), userOf(request).id);
      return ACKNOWLEDGED;
    },
  );
}
