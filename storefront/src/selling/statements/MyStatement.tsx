import { api, apiResponse } from '@motorcycle-parts/shared/platform/api/client';
import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type {
  Statement,
  StatementPeriod,
} from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import {
  AGES,
  ageWords,
  balanceWords,
  statementFileName,
  statementPdfPath,
  userPath,
} from '@motorcycle-parts/shared/selling/statements/statement-wording';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { DownloadButton } from '../../platform/api/DownloadButton.tsx';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Panel } from '../../platform/ui/Panel.tsx';
import { Awaited } from '../../platform/ui/States.tsx';
import { PeriodFields } from './PeriodFields.tsx';
import { OpenInvoices, PeriodEntries } from './StatementTables.tsx';

function Figure({
  label,
  amount,
  className,
}: {
  label: string;
  amount: string;
  className: string;
}): ReactElement {
  return (
    <div>
      <dt className="text-sm text-steel-700">{label}</dt>
      <dd className={`wrap-anywhere ${className}`}>{amount}</dd>
    </div>
  );
}

function Standing({ statement }: { statement: Statement }): ReactElement {
  const { balance, overdue, ages, currency, howToPay } = statement;
  const money = (amount: number): string => formatMoney(amount, currency);
  return (
    <div className="grid gap-4">
      <dl className="flex flex-wrap gap-x-10 gap-y-2">
        <Figure {...balanceWords(statement)} className="title text-4xl" />
        {overdue > 0 && (
          <Figure label="Overdue" amount={money(overdue)} className="title text-4xl text-danger" />
        )}
      </dl>
      {overdue > 0 && (
        <dl className="grid grid-cols-[repeat(auto-fit,minmax(7rem,1fr))] gap-3 rounded bg-paper p-4">
          {AGES.map((age) => (
            <Figure
              key={age}
              label={ageWords(age)}
              amount={money(ages[age])}
              className={ages[age] ? 'font-semibold' : 'text-steel-700'}
            />
          ))}
        </dl>
      )}
      {balance > 0 ? (
        <p className="whitespace-pre-line wrap-anywhere">
          <strong>How to pay.</strong> {howToPay}
        </p>
      ) : (
        <p>{balance < 0 ? 'Your credit goes towards your next invoice.' : 'There is nothing to pay.'}</p>
      )}
    </div>
  );
}

export function MyStatement({ email }: { email: string }): ReactElement {
  const [period, setPeriod] = useState<StatementPeriod>({});
  const {
    data: statement,
    error,
    refetch,
    isPlaceholderData,
  } = useQuery(
    {
      queryKey: ['statement', email, period],
      queryFn: ({ signal }) =>
        api<Statement>(`/${userPath('statement', email)}?${new URLSearchParams(period)}`, { signal }),
      placeholderData: keepPreviousData,
      gcTime: 0,
    },
    getQueryClient(),
  );
  if (!statement) return <Awaited title="Your statement could not be loaded" error={error} retry={refetch} />;

  const { from, to, opening, closing, entries, currency } = statement;
  const download = (
    <DownloadButton
      look="quiet"
      fileName={statementFileName(statement)}
      fetchFile={() => apiResponse(statementPdfPath(statement))}
    >
      Download PDF
    </DownloadButton>
  );
  return (
    <>
      <Panel title="Statement" action={download}>
        <Standing statement={statement} />
      </Panel>
      {statement.openCount > 0 && (
        <Panel title="Open invoices">
          <OpenInvoices statement={statement} />
        </Panel>
      )}
      <Panel title="Invoices and payments">
        <PeriodFields statement={statement} onChange={setPeriod} />
        <div aria-busy={isPlaceholderData} className="aria-busy:opacity-40">
          {(entries.length > 0 || opening !== 0) && (
            <dl className="mt-4 flex flex-wrap gap-x-10 gap-y-2">
              <Figure
                label={`Opening balance, ${formatDay(from)}`}
                amount={formatMoney(opening, currency)}
                className="font-semibold"
              />
              <Figure
                label={`Closing balance, ${formatDay(to)}`}
                amount={formatMoney(closing, currency)}
                className="font-semibold"
              />
            </dl>
          )}
          <div className="mt-5">
            <PeriodEntries statement={statement} />
          </div>
        </div>
      </Panel>
    </>
  );
}
