import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { lockEnquiry } from './handle-enquiry.ts';

/** Two people who answer one enquiry at once must not send two quotes. */
export async function linkQuote(trx: Transaction, id: number, quoteId: number): Promise<void> {
  if ((await lockEnquiry(trx, id)).quote_id)
    throw conflict('already_quoted', 'This enquiry has been given a quote meanwhile, so yours was not made.');
  await trx.updateTable('enquiries').set({ quote_id: quoteId }).where('id', '=', id).execute();
}

export async function followReplacedQuote(trx: Transaction, oldId: number, newId: number): Promise<void> {
  await trx.updateTable('enquiries').set({ quote_id: newId }).where('quote_id', '=', oldId).execute();
}

/** A quote answers its enquiry once it has reached the customer: when it is mailed, or else when it is ordered. */
export async function answerByQuote(trx: Transaction, quote: { id: number; made_by: number }): Promise<void> {
  await trx
    .updateTable('enquiries')
    .set({ status: 'answered', actor_id: quote.made_by, handled_at: now() })
    .where('quote_id', '=', quote.id)
    .where('status', '<>', 'answered')
    .execute();
}

export async function enquiryIdOfQuote(db: Database, quoteId: number): Promise<string | undefined> {
  const row = await db
    .selectFrom('enquiries')
    .select('id')
    .where('quote_id', '=', quoteId)
    .executeTakeFirst();
  return row?.id.toString();
}
