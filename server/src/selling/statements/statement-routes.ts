import { emailParams } from '@motorcycle-parts/shared/people/users/user-schemas';
import { insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import {
  statementMailSchema,
  statementPeriodSchema,
  statementSchema,
} from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import type { Principal } from '../../people/roles/access.ts';
import { can, needs, requirePermission, USER_OR_KEY, userOf } from '../../people/roles/access.ts';
import { requireUserByEmail } from '../../people/users/users.ts';
import { readAtOneMoment } from '../../platform/database/snapshot.ts';
import type { Api } from '../../platform/http/api.ts';
import { inserted } from '../../platform/http/api.ts';
import { sendDownload } from '../../platform/http/download.ts';
import { attemptOf, idempotencyHeaders } from '../../platform/http/idempotency.ts';
import { countAttempt } from '../../platform/http/rate-limit.ts';
import { refuseIfBusy } from '../../platform/pdf/pdf-process.ts';
import type { Shop } from '../../platform/shop.ts';
import { mailStatement } from './mail-statements.ts';
import { readStatement } from './read-statement.ts';
import { statementPaper, statementPdf } from './statement-pdf.ts';

function requireOwnOrTeam(request: { principal: Principal; params: { email: string } }): void {
  if (userOf(request).email !== request.params.email) requirePermission(request.principal, 'users.read');
}

const ASKED = { params: emailParams, querystring: statementPeriodSchema };

export function statementRoutes(api: Api, shop: Shop): void {
  const { db } = shop;

  api.get(
    '/user/statement/:email',
    {
      config: USER_OR_KEY,
      schema: {
        summary: "A trade account's statement, for its customer or the shop's team",
        ...ASKED,
        response: { 200: statementSchema },
      },
    },
    (request) => {
      requireOwnOrTeam(request);
      return readStatement(db, request.params.email, request.query);
    },
  );

  api.get(
    '/user/statement/:email/pdf',
    {
      config: USER_OR_KEY,
      schema: {
        summary: 'The statement as a PDF file',
        description: `While ${LIMITS.pdfsWaiting} are waiting to be made, the answer is 503.`,
        ...ASKED,
        produces: ['application/pdf'],
      },
    },
    async (request, reply) => {
      requireOwnOrTeam(request);
      const { email } = request.params;
      if (!can(request.principal, 'users.read'))
        await countAttempt(shop, { name: 'statement-pdf', of: email, attempts: 10, minutes: 1 });
      refuseIfBusy();
      const paper = await readAtOneMoment(db, async (trx) =>
        statementPaper(trx, await requireUserByEmail(trx, email), request.query),
      );
      return sendDownload(reply, await statementPdf(shop, paper, shop.hangUp));
    },
  );

  api.post(
    '/user/statement/:email/mail',
    {
      config: needs('trade.manage'),
      schema: {
        summary: 'Mail a customer her statement, or a reminder with it',
        description: 'A reminder gets 409 `nothing_overdue` unless an invoice is past its due date.',
        params: emailParams,
        headers: idempotencyHeaders,
        body: statementMailSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) =>
      inserted(
        await mailStatement(db, request.params.email, request.body, attemptOf(request), userOf(request).id),
      ),
  );
}
