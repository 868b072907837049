import type { StatementMail } from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import type { Generated, Selectable } from 'kysely';
import { sql } from 'kysely';
import type { Database, Tables } from '../../platform/database/tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A statement or reminder that was queued for a customer. */
    statement_mails: {
      id: Generated<number>;
      user_id: number;
      kind: StatementMail['kind'];
      /** YYYY-MM-DD in the shop's time zone. */
      day: string;
      actor_id: number | null;
    };
  }
}

export type AccountPaymentRow = Selectable<Tables['account_payments']>;

export function kindOf({
  amount,
  reverses_id,
}: Pick<AccountPaymentRow, 'amount' | 'reverses_id'>): 'payment' | 'payback' | 'reversal' {
  if (reverses_id) return 'reversal';
  return amount > 0 ? 'payment' : 'payback';
}

export async function lastMailedOn(
  db: Database,
  userId: number,
  kind: StatementMail['kind'],
): Promise<string | null> {
  const { day } = await db
    .selectFrom('statement_mails')
    .select(sql<string | null>`max(day)`.as('day'))
    .where((row) => row.and({ user_id: userId, kind }))
    .executeTakeFirstOrThrow();
  return day;
}
