import type { Updateable } from 'kysely';
import type { Database } from '../database/tables.ts';
import { DAY, fromNow, HOUR, MINUTE, now } from '../database/values.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import type { MailRow, MailTables } from './mail-tables.ts';
import { openMailer } from './mailer.ts';
import { writeMail } from './write-mail.ts';

/** An instance that dies while sending leaves the mail to be tried again after this. */
const CLAIMED_FOR = 5 * MINUTE;
/** About three days of attempts. */
const MOST_ATTEMPTS = 80;
const KEPT_FOR = 90 * DAY;

async function update(db: Database, row: MailRow, changes: Updateable<MailTables['mails']>): Promise<void> {
  await db.updateTable('mails').set(changes).where('id', '=', row.id).execute();
}

/** Of several instances, exactly one gets the mail. */
function claim(db: Database, id: number): Promise<MailRow | undefined> {
  return db
    .updateTable('mails')
    .set((row) => ({ next_attempt_at: fromNow(CLAIMED_FOR), attempts: row('attempts', '+', 1) }))
    .where('id', '=', id)
    .where('next_attempt_at', '<=', now())
    .returningAll()
    .executeTakeFirst();
}

function afterFailure(row: MailRow, error: unknown): Updateable<MailTables['mails']> {
  const { message, command, responseCode = 0 } = error as Error & { command?: string; responseCode?: number };
  // Other refusals, such as a wrong password, are the owner's to mend, so those mails keep waiting.
  const hopeless = (command === 'RCPT TO' && responseCode >= 500) || row.attempts >= MOST_ATTEMPTS;
  const pause = Math.min(MINUTE * 2 ** (row.attempts - 1), HOUR);
  return {
    last_error: message.replaceAll('\0', '').slice(0, 500),
    next_attempt_at: hopeless ? null : fromNow(pause),
  };
}

export async function sendMail(shop: Shop, stopping?: AbortSignal): Promise<void> {
  const { db } = shop;
  const due = await db
    .selectFrom('mails')
    .select('id')
    .where('next_attempt_at', '<=', now())
    .orderBy('next_attempt_at')
    .orderBy('id')
    .limit(100)
    .execute();
  if (due.length === 0) return;
  const mailer = await openMailer(shop.config);
  const { seller } = await readSettings(db);
  for (const { id } of due) {
    if (stopping?.aborted) return;
    const row = await claim(db, id);
    if (!row) continue;
    const outcome = await mailer.send(id, writeMail(shop, seller, row)).then(
      () => ({ sent_at: now(), next_attempt_at: null, last_error: null, content: '' }),
      (error: unknown) => afterFailure(row, error),
    );
    await update(db, row, outcome);
  }
}

export async function forgetOldMail({ db }: Shop): Promise<void> {
  await db
    .deleteFrom('mails')
    .where('next_attempt_at', 'is', null)
    .where('created_at', '<', fromNow(-KEPT_FOR))
    .execute();
}
