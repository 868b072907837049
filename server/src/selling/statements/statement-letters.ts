import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Statement, StatementMail } from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import { accountName, balanceWords } from '@motorcycle-parts/shared/selling/statements/statement-wording';
import type { Mail } from '../../platform/mail/queue-mail.ts';
import type { StatementPaper } from './draw-statement.ts';

type Words = Pick<Mail, 'subject' | 'paragraphs' | 'rows'>;

/** A mail names this many invoices. Its PDF has the rest. */
const NAMED_INVOICES = 10;

function sumsOf(statement: Statement): [string, string][] {
  const { label, amount } = balanceWords(statement);
  const overdue: [string, string] = ['Overdue', formatMoney(statement.overdue, statement.currency)];
  return [...(statement.overdue > 0 ? [overdue] : []), [label, amount]];
}

function statementWords(statement: Statement): Words {
  const { date, balance, howToPay } = statement;
  return {
    subject: `Your statement of ${formatDay(date)}`,
    paragraphs: [
      `The statement for ${accountName(statement)} is attached.`,
      balance > 0 ? howToPay : 'There is nothing to pay.',
    ],
    rows: sumsOf(statement),
  };
}

function reminderWords(statement: Statement): Words {
  const money = (amount: number): string => formatMoney(amount, statement.currency);
  const late = statement.open.filter(({ daysOverdue }) => daysOverdue > 0);
  const named = late
    .slice(0, NAMED_INVOICES)
    .map(({ number, reference, dueOn, open }): [string, string] => [
      `${number}${reference && ` (${reference})`}, due ${formatDay(dueOn)}`,
      money(open),
    ]);
  const rest: [string, string] = ['And more invoices', 'see the statement'];
  return {
    subject: `Reminder: ${money(statement.overdue)} is overdue`,
    paragraphs: [
      `${money(statement.overdue)} is overdue on the account of ${accountName(statement)}. Please pay it, or reply if something is wrong. The statement is attached.`,
      statement.stopped
        ? 'The account is stopped, so nothing more can be ordered on it for the time being.'
        : '',
      statement.howToPay,
      'If you have paid in the last few days, thank you: your payment and this mail have crossed.',
    ].filter(Boolean),
    rows: [...named, ...(late.length > named.length ? [rest] : []), ...sumsOf(statement)],
  };
}

export function statementLetter(kind: StatementMail['kind'], statement: StatementPaper): Mail {
  return {
    ...(kind === 'reminder' ? reminderWords(statement) : statementWords(statement)),
    to: statement.email,
    action: { label: 'See your account', path: '/dashboard/trade' },
    attachment: { statement },
  };
}
