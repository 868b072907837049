import { acknowledgedSchema, deletedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import {
  type MailRecord,
  mailFilterSchema,
  mailSchema,
} from '@motorcycle-parts/shared/platform/mail/mail-schemas';
import { z } from 'zod';
import { needs, requirePermission, userOf } from '../../people/roles/access.ts';
import type { Config } from '../../platform/config/config.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { now, rowId } from '../../platform/database/values.ts';
import { ACKNOWLEDGED, type Api, deleted, idParams } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders, makeOnce } from '../../platform/http/idempotency.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { hasMailFile } from '../../platform/mail/mail-files.ts';
import type { MailRow } from '../../platform/mail/mail-tables.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import type { Shop } from '../../platform/shop.ts';

async function statusOf(config: Config, row: MailRow): Promise<MailRecord['status']> {
  if (row.sent_at) return (await hasMailFile(config, row)) ? 'unsent' : 'sent';
  if (row.last_error) return row.next_attempt_at ? 'failing' : 'failed';
  return row.next_attempt_at ? 'waiting' : 'unsent';
}

/** Leaves out the content, because it may hold a link that signs its reader in. */
async function mailView(config: Config, row: MailRow): Promise<MailRecord> {
  const status = await statusOf(config, row);
  return {
    _id: String(row.id),
    to: row.recipient,
    subject: row.subject,
    status,
    attempts: row.attempts,
    error: row.last_error,
    createdAt: row.created_at,
    sentAt: status === 'sent' ? row.sent_at : null,
  };
}

export function mailRoutes(api: Api, { db, config }: Shop): void {
  const response = { 200: acknowledgedSchema };

  api.get(
    '/mail',
    {
      config: needs('mail.manage'),
      schema: {
        summary: 'List mail, newest first',
        querystring: listQuery(['createdAt'], mailFilterSchema),
        response: { 200: z.array(mailSchema) },
      },
    },
    (request, reply) => {
      const all = readerOf(db).selectFrom('mails').selectAll();
      const rows = request.query.filter?.problems ? all.where('last_error', 'is not', null) : all;
      return sendList(reply, request.query, {
        table: 'mails',
        rows,
        long: { db, unfiltered: all },
        sorts: { createdAt: 'id' },
        direction: 'desc',
        view: (page) => Promise.all(page.map((row) => mailView(config, row))),
      });
    },
  );

  api.post(
    '/mail/test',
    {
      config: needs('mail.manage'),
      schema: {
        summary: 'Send yourself a test mail',
        refusesKeys: true,
        headers: idempotencyHeaders,
        response,
      },
    },
    async (request) => {
      requirePermission(request.principal, 'account.own');
      const { id, email } = userOf(request);
      const mail = {
        to: email,
        subject: 'A test from your shop',
        paragraphs: ['Your shop can send mail.'],
      };
      await db
        .transaction()
        .execute((trx) =>
          makeOnce(trx, 'mail', id, attemptOf(request, mail), () => queueMail(trx, mail).then(() => id)),
        );
      return ACKNOWLEDGED;
    },
  );

  api.post(
    '/mail/:id/retry',
    {
      config: needs('mail.manage'),
      schema: { summary: 'Try a mail that failed again now', params: idParams, response },
    },
    async (request) => {
      const { numUpdatedRows } = await db
        .updateTable('mails')
        .set({ next_attempt_at: now(), attempts: 0, last_error: null })
        .where('id', '=', rowId(request.params.id))
        .where('last_error', 'is not', null)
        .executeTakeFirstOrThrow();
      if (!numUpdatedRows) throw notFound('failed mail');
      return ACKNOWLEDGED;
    },
  );

  api.delete(
    '/mail/:id',
    {
      config: needs('mail.manage'),
      schema: { summary: 'Give up a mail that failed', params: idParams, response: { 200: deletedSchema } },
    },
    async (request) => {
      const { numDeletedRows } = await db
        .deleteFrom('mails')
        .where('id', '=', rowId(request.params.id))
        .where('last_error', 'is not', null)
        .executeTakeFirstOrThrow();
      if (!numDeletedRows) throw notFound('failed mail');
      return deleted(1);
    },
  );
}
