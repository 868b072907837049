import { counted, formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type {
  DebtorMail,
  DebtorMailReport,
} from '@motorcycle-parts/shared/selling/statements/debtor-schemas';
import { accountName } from '@motorcycle-parts/shared/selling/statements/statement-wording';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { BulkDialog } from '../../platform/bulk/BulkDialog.tsx';
import { Entries } from '../../platform/display/Entries.tsx';
import { useSentWords } from '../../platform/settings/use-sent-words.ts';
import { useShop } from '../../platform/settings/use-shop.ts';

interface Props {
  kind: DebtorMail['kind'];
  /** Everyone who is overdue, in place of the selected rows. */
  allOverdue?: boolean;
}

export function MailDebtors({ kind, allOverdue }: Props): ReactElement {
  const { currency } = useShop();
  const sent = useSentWords();
  const isReminder = kind === 'reminder';

  const describe = ({ debtors }: DebtorMailReport): ReactElement => (
    <>
      <Typography>
        {isReminder ? 'Each is told what is overdue and how to pay, and' : 'Each'} gets the statement as a
        PDF, with the entries since the start of last month.
      </Typography>
      <Entries
        label="Preview"
        items={debtors}
        entry={(debtor) => ({
          key: debtor._id,
          title: accountName(debtor),
          detail:
            debtor.email +
            (isReminder && debtor.remindedOn ? ` · reminded ${formatDay(debtor.remindedOn)}` : ''),
          aside: formatMoney(isReminder ? debtor.overdue : debtor.balance, currency),
        })}
      />
    </>
  );

  return (
    <BulkDialog<DebtorMailReport>
      create="debtors/mail"
      title={(words) => `Mail ${kind}s to ${allOverdue ? 'all overdue accounts' : words}?`}
      request={{ kind, ...(allOverdue && { filter: { standing: 'overdue' } }) }}
      apply={({ debtors }) => ({ filter: { id: debtors.map(({ _id }) => _id) } })}
      describe={describe}
      confirm={(count) => `Mail ${counted(count, kind)}`}
      done={(count) => `${counted(count, kind)} ${sent}`}
    />
  );
}
