import type { Generated, Selectable } from 'kysely';

export interface MailTables {
  mails: {
    id: Generated<number>;
    recipient: string;
    subject: string;
    /** JSON. Emptied once sent, because it may hold a link that signs someone in. */
    content: string;
    attempts: Generated<number>;
    /** Null once it is sent or given up. */
    next_attempt_at: string | null;
    last_error: string | null;
    sent_at: string | null;
    created_at: string;
  };
}

export type MailRow = Selectable<MailTables['mails']>;
