import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Debtor } from '@motorcycle-parts/shared/selling/statements/debtor-schemas';
import type {
  Statement,
  StatementEntry,
} from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import { accountName, userPath } from '@motorcycle-parts/shared/selling/statements/statement-wording';
import BlockIcon from '@mui/icons-material/BlockOutlined';
import RemindIcon from '@mui/icons-material/NotificationsOutlined';
import ResumeIcon from '@mui/icons-material/PlayCircleOutlined';
import UndoIcon from '@mui/icons-material/UndoOutlined';
import type { ReactElement } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { ICON_BUTTON } from '../../platform/actions/RecordButtons.tsx';
import { useSentWords } from '../../platform/settings/use-sent-words.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { STOP } from '../trade/TermsCard.tsx';
import { termsPath } from '../trade/TermsDialog.tsx';

type Account = Pick<Statement, 'userId' | 'name' | 'company' | 'email' | 'overdue' | 'remindedOn'>;

/** In a list it is an icon. */
export function RemindButton({ account, inList }: { account: Account; inList?: boolean }): ReactElement {
  const { userId, email, overdue, remindedOn } = account;
  const amount = formatMoney(overdue, useShop().currency);
  const name = `Remind ${accountName(account)}`;
  const earlier = remindedOn ? ` The last reminder was on ${formatDay(remindedOn)}.` : '';
  return (
    <ActionButton
      {...(inList
        ? { ...ICON_BUTTON, 'aria-label': name, title: 'Remind', label: <RemindIcon fontSize="small" /> }
        : { label: 'Remind' })}
      create={`${userPath('statement', email)}/mail`}
      data={{ kind: 'reminder' }}
      once={() => ['reminder', userId]}
      ask={{
        title: `${name}?`,
        content: `This mails ${email} that ${amount} is overdue, with the statement as a PDF.${earlier}`,
        confirm: 'Mail reminder',
      }}
      done={`Reminder ${useSentWords()}`}
    />
  );
}

export function MailStatementButton({
  statement: { userId, email, from, to },
}: {
  statement: Statement;
}): ReactElement {
  return (
    <ActionButton
      label="Mail statement"
      create={`${userPath('statement', email)}/mail`}
      data={{ kind: 'statement', from, to }}
      once={() => ['statement', userId]}
      ask={{
        title: 'Mail the statement?',
        content: `${email} gets it as a PDF, with the entries from ${formatDay(from)} to ${formatDay(to)}.`,
        confirm: 'Mail statement',
      }}
      done={`Statement ${useSentWords()}`}
    />
  );
}

export function StopButton({ debtor }: { debtor: Debtor }): ReactElement {
  const { stopped } = debtor;
  const [verb, Icon] = stopped ? ['Restart', ResumeIcon] : ['Stop', BlockIcon];
  const name = `${verb} the account of ${accountName(debtor)}`;
  return (
    <ActionButton
      {...ICON_BUTTON}
      aria-label={name}
      title={`${verb} account`}
      label={<Icon fontSize="small" />}
      update={termsPath(debtor)}
      data={{ stopped: !stopped }}
      ask={stopped ? undefined : { ...STOP, title: `${name}?` }}
      done={stopped ? 'Account restarted' : 'Account stopped'}
    />
  );
}

export function ReverseButton({
  entry,
  currency,
}: {
  entry: Extract<StatementEntry, { paymentId: string }>;
  currency: string;
}): ReactElement {
  const isPayment = entry.kind === 'payment';
  const what = `the ${formatMoney(Math.abs(entry.amount), currency)} ${isPayment ? 'paid' : 'paid back'} on ${formatDay(entry.date)}`;
  return (
    <ActionButton
      {...ICON_BUTTON}
      label={<UndoIcon fontSize="small" />}
      title="Reverse"
      aria-label={`Reverse ${what}`}
      create={`account-payments/${entry.paymentId}/reversal`}
      ask={{
        title: `Reverse ${what}?`,
        content: `This is for a mistake or a payment that bounced, and moves no money. The statement keeps the entry and gains its opposite${isPayment ? ', and what it settled is open again' : ''}.`,
        confirm: 'Reverse',
      }}
      done="Reversed"
    />
  );
}
