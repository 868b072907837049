import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../database/tables.ts';

declare module '../database/tables.ts' {
  interface Tables {
    mails: {
      id: Generated<number>;
      recipient: string;
      subject: string;
      /** JSON. Emptied once sent, because it may hold a link that signs someone in. */
      content: string;
      attempts: Generated<number>;
      /** Null once it is sent, written to a file or given up. */
      next_attempt_at: string | null;
      last_error: string | null;
      /** When a mail server took it. Version 0.1.0 also set it for mail that it wrote to a file. */
      sent_at: string | null;
      created_at: string;
    };
  }
}

export type MailRow = Selectable<Tables['mails']>;
