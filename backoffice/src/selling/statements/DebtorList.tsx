import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Debtor, DebtorTotals } from '@motorcycle-parts/shared/selling/statements/debtor-schemas';
import {
  AGE_LABELS,
  AGES,
  accountName,
  daysWords,
} from '@motorcycle-parts/shared/selling/statements/statement-wording';
import { Box, Card, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link, useListContext } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { BulkBar } from '../../platform/bulk/BulkBar.tsx';
import { Badge, Clamp, Detail } from '../../platform/display/Text.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { FilterTabs } from '../../platform/lists/filters.tsx';
import { ListPage, QUIET } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn } from '../../platform/lists/Table.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { RemindButton, StopButton } from './AccountButtons.tsx';
import { AgeFigures } from './AgeFigures.tsx';
import { MailDebtors } from './MailDebtors.tsx';
import { RecordAccountPayment } from './MoneyDialogs.tsx';

const Column = DataTable.Col<Debtor>;

const empty = {
  title: 'Nobody owes anything',
  text: 'An order on account is invoiced as it leaves. From then until it is paid, its customer is listed here.',
};

function Toolbar({ totals }: { totals: DebtorTotals | undefined }): ReactElement {
  const { filterValues } = useListContext();
  const tabs = [
    { value: undefined, label: 'All', count: totals?.accounts },
    { value: 'overdue', label: 'Overdue', count: totals?.overdueAccounts },
    { value: 'credit', label: 'In credit', count: totals?.creditAccounts },
  ];
  return (
    <Wrap
      sx={{
        gap: 0,
        justifyContent: 'space-between',
        borderBottom: 1,
        borderColor: 'divider',
        '& > [role="group"]': { border: 0 },
      }}
    >
      <FilterTabs source="standing" label="Standing" tabs={tabs} />
      <Wrap sx={{ p: { xs: 1, sm: 1.5 } }}>
        {Boolean(totals?.overdueAccounts) && (
          <DialogButton
            label="Remind all overdue"
            variant="contained"
            opens={<MailDebtors kind="reminder" allOverdue />}
          />
        )}
        <DownloadButton label="CSV" path={`/debtors.csv?${new URLSearchParams(filterValues)}`} />
      </Wrap>
    </Wrap>
  );
}

function customerCell(debtor: Debtor): ReactElement {
  const { _id, daysOverdue, stopped, remindedOn } = debtor;
  return (
    <Box sx={{ py: 0.5 }}>
      <Link to={`/customers/${_id}`}>
        <Clamp>{accountName(debtor)}</Clamp>
      </Link>
      <Detail>
        {daysOverdue > 0 && `${daysWords(daysOverdue)} late `}
        {stopped && <Badge tone="bad">stopped</Badge>}
      </Detail>
      {remindedOn && <Detail>Reminded {formatDay(remindedOn)}</Detail>}
    </Box>
  );
}

/** A button that a row lacks keeps its place, so that the others line up. */
function rowButtons(debtor: Debtor): ReactElement {
  return (
    <>
      <Box className="roomy" sx={{ width: 36 }}>
        {debtor.overdue > 0 && <RemindButton inList account={{ ...debtor, userId: debtor._id }} />}
      </Box>
      <Box className="roomy" sx={{ width: 36 }}>
        {debtor.trade && <StopButton debtor={debtor} />}
      </Box>
      <DialogButton
        className="roomy"
        label="Record payment"
        aria-label={`Record payment from ${accountName(debtor)}`}
        size="small"
        opens={<RecordAccountPayment email={debtor.email} />}
      />
    </>
  );
}

const bulk = (
  <BulkBar noun="account">
    <DialogButton label="Mail statements" size="small" opens={<MailDebtors kind="statement" />} />
    <DialogButton label="Mail reminders" size="small" opens={<MailDebtors kind="reminder" />} />
  </BulkBar>
);

function DebtorList(): ReactElement {
  const { currency } = useShop();
  const totals = useOnly<DebtorTotals>('debtors/totals', undefined, { ...QUIET, gcTime: 0 }).data;
  const money = (amount: number): string => formatMoney(amount, currency);
  const figure = { align: 'right', sortByOrder: 'DESC' } as const;

  const above = totals && totals.accounts > 0 && (
    <Card component="section" aria-label="Totals" sx={{ p: { xs: 2, sm: 2.5 }, mb: 2 }}>
      <Stack sx={{ gap: 2 }}>
        <AgeFigures
          totals={{ 'Owed to you': totals.owed, Overdue: totals.overdue, "Customers' credit": totals.credit }}
          ages={totals.ages}
          currency={currency}
        />
      </Stack>
    </Card>
  );

  const balanceCell = ({ balance, overdue }: Debtor): ReactElement => (
    <>
      <strong>{money(balance)}</strong>
      {overdue > 0 && <Detail className="narrow">{money(overdue)} overdue</Detail>}
    </>
  );

  return (
    <ListPage
      title="Balances"
      search="Company, name or e-mail"
      sort={{ field: 'daysOverdue', order: 'DESC' }}
      tabs={<Toolbar totals={totals} />}
      {...{ above, empty, bulk }}
    >
      <Column source="name" label="Customer" sx={{ width: { lg: '24%' } }} render={customerCell} />
      {AGES.map((age) => (
        <Column
          key={age}
          {...figure}
          source={`ages.${age}`}
          label={AGE_LABELS[age]}
          className="wide"
          sx={{ whiteSpace: 'normal', lineHeight: 1.25 }}
          render={({ ages }) => (ages[age] ? money(ages[age]) : '')}
        />
      ))}
      <Column {...figure} source="balance" label="Balance" render={balanceCell} />
      <ActionsColumn<Debtor> render={rowButtons} />
    </ListPage>
  );
}

export const debtorResource: ShopResource = {
  name: 'debtors',
  label: 'Balances',
  list: DebtorList,
  access: { list: 'trade.manage' },
};
