import { insertRow } from '../database/prepared.ts';
import type { Transaction } from '../database/tables.ts';
import { now } from '../database/values.ts';
import type { Attachment } from './attachments.ts';

export interface Link {
  label: string;
  path: string;
}

/** All of it is plain text. It is escaped when the mail is written out. */
export interface MailContent {
  paragraphs: string[];
  /** A small table, such as an order's lines and totals. */
  rows?: [label: string, value: string][];
  /** A button that leads to a path on this site. */
  action?: Link;
  /** Terms, after all the rest. */
  smallPrint?: { paragraphs: string[]; link: Link };
  attachment?: Attachment;
}

export interface Mail extends MailContent {
  to: string;
  subject: string;
}

/** Queues a mail in the transaction of its cause, so that the two are stored together or not at all. */
export async function queueMail(trx: Transaction, { to, subject, ...content }: Mail): Promise<void> {
  await insertRow(trx, 'mails', {
    recipient: to,
    subject,
    content: JSON.stringify(content),
    next_attempt_at: now(),
    created_at: now(),
  });
}
