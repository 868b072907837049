import { emailParams } from '@motorcycle-parts/shared/people/users/user-schemas';
import { insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { accountPaymentSchema } from '@motorcycle-parts/shared/selling/statements/account-payment-schemas';
import { needs, userOf } from '../../people/roles/access.ts';
import { rowId } from '../../platform/database/values.ts';
import type { Api } from '../../platform/http/api.ts';
import { idParams, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import type { Shop } from '../../platform/shop.ts';
import { recordAccountPayment, reverseAccountPayment } from './account-payments.ts';

const config = needs('trade.manage');
const response = { 200: insertedSchema };

const DIRECTIONS = [
  {
    path: '/user/payments/:email',
    isPayback: false,
    summary: 'Record a payment to a trade account',
    description:
      'It settles her invoices, the oldest first. What is left over is credit, which her next invoice ' +
      'uses. A customer without a trade account gets 409 `no_account`.',
  },
  {
    path: '/user/paybacks/:email',
    isPayback: true,
    summary: "Record that a trade account's credit was paid back",
    description: 'More than she is in credit is refused with 409 `not_in_credit`.',
  },
];

export function accountPaymentRoutes(api: Api, { db }: Shop): void {
  for (const { path, isPayback, ...about } of DIRECTIONS) {
    api.post(
      path,
      {
        config,
        schema: {
          ...about,
          params: emailParams,
          headers: idempotencyHeaders,
          body: accountPaymentSchema,
          response,
        },
      },
      async (request) => {
        const payment = { ...request.body, isPayback };
        const attempt = attemptOf(request, payment);
        return inserted(
          await recordAccountPayment(db, request.params.email, payment, attempt, userOf(request).id),
        );
      },
    );
  }

  api.post(
    '/account-payments/:id/reversal',
    {
      config,
      schema: {
        summary: 'Reverse a payment or payback that was recorded by mistake',
        description: 'It adds an opposite entry of today. A repeat answers that same entry.',
        params: idParams,
        response,
      },
    },
    async (request) =>
      inserted(await reverseAccountPayment(db, rowId(request.params.id), userOf(request).id)),
  );
}
