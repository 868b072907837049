import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import type {
  Statement,
  StatementPeriod,
} from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import {
  balanceWords,
  statementPdfPath,
  userPath,
} from '@motorcycle-parts/shared/selling/statements/statement-wording';
import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { Can } from '../../people/roles/Can.tsx';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { OutOfDate, Pending } from '../../platform/layout/States.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import { QUIET } from '../../platform/lists/ListPage.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { MailStatementButton, RemindButton } from './AccountButtons.tsx';
import { AgeFigures } from './AgeFigures.tsx';
import { PayBackCredit, RecordAccountPayment } from './MoneyDialogs.tsx';
import { PeriodInputs } from './PeriodInputs.tsx';
import { OpenInvoices, PeriodEntries } from './StatementRows.tsx';

/** It is dropped on leaving, so that an earlier balance never shows. */
const FRESH = { ...QUIET, gcTime: 0, refetchOnWindowFocus: true };

function StatementButtons({ statement }: { statement: Statement }): ReactElement {
  const { email, balance, overdue } = statement;
  return (
    <Wrap>
      <Can permission="trade.manage">
        <DialogButton
          label="Record payment"
          variant="contained"
          opens={<RecordAccountPayment email={email} />}
        />
        {balance < 0 && (
          <DialogButton label="Pay credit back" opens={<PayBackCredit statement={statement} />} />
        )}
        {overdue > 0 && <RemindButton account={statement} />}
        <MailStatementButton statement={statement} />
      </Can>
      <DownloadButton label="PDF" aria-label="PDF of the statement" path={statementPdfPath(statement)} />
    </Wrap>
  );
}

/** The card on a customer's page. */
export function AccountStatement({ email }: { email: string }): ReactElement {
  const [period, setPeriod] = useState<StatementPeriod>({});
  const [tab, setTab] = useState<'open' | 'entries'>('open');
  const query = useOnly<Statement>(userPath('statement', email), period, FRESH);
  const statement = query.data;
  if (!statement)
    return (
      <Section title="Statement">
        <Pending query={query} />
      </Section>
    );

  const { balance, overdue, ages, currency, openCount, remindedOn } = statement;
  const tabs = [
    { value: 'open', label: 'Open invoices', count: openCount },
    { value: 'entries', label: 'All entries' },
  ] as const;
  return (
    <Section
      title="Statement"
      hint={overdue > 0 && remindedOn ? `Last reminded on ${formatDay(remindedOn)}.` : undefined}
    >
      <OutOfDate query={query} />
      <AgeFigures
        totals={{ [balanceWords(statement).label]: Math.abs(balance), Overdue: overdue }}
        {...{ ages, currency }}
      />
      <StatementButtons statement={statement} />
      <Tabs label="Statement" tabs={[...tabs]} value={tab} onChange={setTab} />
      {tab === 'open' && <OpenInvoices statement={statement} />}
      {/* It stays mounted, because its period is also that of the PDF and the mail. */}
      <Stack sx={{ gap: 2, display: tab === 'entries' ? 'flex' : 'none' }}>
        <PeriodInputs statement={statement} onChange={setPeriod} />
        {tab === 'entries' && <PeriodEntries statement={statement} />}
      </Stack>
    </Section>
  );
}
