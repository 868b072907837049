import type { Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { conflict, notFound } from '../../platform/http/refusal.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import { answerLetter } from './enquiry-letters.ts';
import type { EnquiryRow } from './enquiry-tables.ts';

export async function lockEnquiry(trx: Transaction, id: number): Promise<EnquiryRow> {
  const enquiry = await trx
    .selectFrom('enquiries')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!enquiry) throw notFound('enquiry');
  return enquiry;
}

function settle(
  trx: Transaction,
  id: number,
  outcome: Pick<EnquiryRow, 'status' | 'answer' | 'actor_id'>,
): Promise<EnquiryRow> {
  return trx
    .updateTable('enquiries')
    .set({ ...outcome, handled_at: now() })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Mails the answer, once. An enquiry that was closed by mistake can still be answered. */
export async function answerEnquiry(
  trx: Transaction,
  id: number,
  answer: string,
  actorId: number,
): Promise<void> {
  const enquiry = await lockEnquiry(trx, id);
  if (enquiry.answer === answer) return;
  if (enquiry.status === 'answered')
    throw conflict(
      'already_answered',
      'This enquiry has been answered meanwhile, so your answer was not sent.',
    );
  await queueMail(
    trx,
    answerLetter(await settle(trx, id, { status: 'answered', answer, actor_id: actorId })),
  );
}

export async function closeEnquiry(trx: Transaction, id: number, actorId: number): Promise<void> {
  const { status } = await lockEnquiry(trx, id);
  if (status === 'open') await settle(trx, id, { status: 'closed', answer: '', actor_id: actorId });
}
