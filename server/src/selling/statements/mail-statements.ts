import { skipRow } from '@motorcycle-parts/shared/platform/api/bulk-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type {
  Debtor,
  DebtorMail,
  DebtorMailReport,
} from '@motorcycle-parts/shared/selling/statements/debtor-schemas';
import type {
  StatementMail,
  StatementPeriod,
} from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import { accountName } from '@motorcycle-parts/shared/selling/statements/statement-wording';
import { lockUserEvenIfErased, requireUserByEmail } from '../../people/users/users.ts';
import { shopToday } from '../../platform/calendar/shop-today.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { readAtOneMoment } from '../../platform/database/snapshot.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { takingTurns } from '../../platform/database/taking-turns.ts';
import { rowId } from '../../platform/database/values.ts';
import type { Attempt } from '../../platform/http/idempotency.ts';
import { makeOnce } from '../../platform/http/idempotency.ts';
import { conflict, invalid } from '../../platform/http/refusal.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import { requireAccount } from './account-payments.ts';
import { findDebtors } from './debtors.ts';
import type { StatementPaper } from './draw-statement.ts';
import { statementLetter } from './statement-letters.ts';
import { statementPaper } from './statement-pdf.ts';
import { lastMailedOn } from './statement-tables.ts';

const NOTHING_OVERDUE = 'Nothing is overdue.';
const NO_ADDRESS = 'The account has lost its e-mail address to another, or has been erased.';

async function queueStatement(
  trx: Transaction,
  kind: StatementMail['kind'],
  paper: StatementPaper,
  actorId: number,
): Promise<number> {
  await queueMail(trx, statementLetter(kind, paper));
  const { id } = await trx
    .insertInto('statement_mails')
    .values({ user_id: Number(paper.userId), kind, day: paper.date, actor_id: actorId })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** A large account's statement takes too long to read while the database is held for writing. */
function readPaper(db: Database, userId: number, period: StatementPeriod): Promise<StatementPaper> {
  return readAtOneMoment(db, async (trx) => {
    const user = await trx.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirstOrThrow();
    return statementPaper(trx, user, period);
  });
}

export async function mailStatement(
  db: Database,
  email: string,
  { kind, ...period }: StatementMail,
  attempt: Attempt,
  actorId: number,
): Promise<number> {
  const { id } = await requireUserByEmail(db, email);
  const paper = await readPaper(db, id, period);
  return db.transaction().execute(async (trx) => {
    const user = await lockUserEvenIfErased(trx, id);
    return makeOnce(trx, 'statement-mail', user.id, attempt, async () => {
      await requireAccount(trx, user);
      if (user.email_status === 'released') throw conflict('no_address', NO_ADDRESS);
      if (kind === 'reminder' && paper.overdue === 0) throw conflict('nothing_overdue', NOTHING_OVERDUE);
      return queueStatement(trx, kind, paper, actorId);
    });
  });
}

/** Gives the reason if the account is skipped. Nobody gets the same kind twice in a day, so a repeat sends nothing. */
async function mailDebtor(
  db: Database,
  debtor: Debtor,
  { kind, preview }: DebtorMail,
  actorId: number,
): Promise<string | undefined> {
  const paper = preview ? undefined : await readPaper(db, Number(debtor._id), {});
  return db.transaction().execute(async (trx) => {
    const user = await lockUserEvenIfErased(trx, Number(debtor._id));
    if (user.email_status === 'released') return NO_ADDRESS;
    if (kind === 'reminder' && (paper ?? debtor).overdue === 0) return NOTHING_OVERDUE;
    if ((await lastMailedOn(trx, user.id, kind)) === (await shopToday(trx)))
      return `A ${kind} has been sent today.`;
    if (paper) await queueStatement(trx, kind, paper, actorId);
  });
}

export async function mailDebtors(
  db: Database,
  request: DebtorMail,
  actorId: number,
): Promise<DebtorMailReport> {
  const { rows, view } = await findDebtors(readerOf(db), request.filter);
  const { id: ids } = request.filter;
  const chosen = ids ? rows.where(isAmong(db, 'id', ids.map(rowId))) : rows;
  const debtors = (
    await chosen
      .orderBy('sort_name')
      .limit(LIMITS.bulkStatements + 1)
      .execute()
  ).map(view);
  if (debtors.length > LIMITS.bulkStatements)
    throw invalid(`At most ${LIMITS.bulkStatements} accounts can be mailed at a time. Select some of them.`);

  const report: DebtorMailReport = { matched: debtors.length, changed: 0, skipped: [], debtors: [] };
  const letOthersWork = takingTurns();
  for (const debtor of debtors) {
    const reason = await mailDebtor(db, debtor, request, actorId);
    if (reason) skipRow(report, reason, { _id: debtor._id, name: accountName(debtor) });
    else report.debtors.push(debtor);
    await letOthersWork();
  }
  return { ...report, changed: report.debtors.length };
}
