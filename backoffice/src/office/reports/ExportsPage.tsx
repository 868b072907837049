import { periodSchema } from '@motorcycle-parts/shared/platform/calendar/period-schemas';
import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { PeriodPicker, usePeriod } from './PeriodPicker.tsx';

const EXPORTS = [
  ['orders', 'Orders', 'Every order placed in the period, paid or not, with its totals and refunds.'],
  [
    'tax',
    'Tax',
    'Every invoice and credit note of the period, with its country and a row for each tax rate.',
  ],
  [
    'account-payments',
    'Payments on account',
    'What trade customers paid in the period, less what was paid back or reversed.',
  ],
] as const;

function ExportsPage(): ReactElement {
  const [period, setPeriod] = usePeriod();
  const { tradeAccounts } = useShop();
  const offered = EXPORTS.filter(([name]) => tradeAccounts || name !== 'account-payments');

  function entry([name, title, detail]: (typeof EXPORTS)[number]): Entry {
    const aside = (
      <DownloadButton
        label="CSV"
        aria-label={`Download ${name.replace('-', ' ')} CSV`}
        path={`/reports/${name}.csv?${new URLSearchParams(period)}`}
        disabled={!periodSchema.safeParse(period).success}
      />
    );
    return { key: name, title, detail, aside };
  }

  return (
    <Page
      title="Exports"
      summary="Spreadsheets for your accountant. The catalogue is under Parts, Import and export."
    >
      <Stack spacing={2} sx={{ maxWidth: 900 }}>
        <PeriodPicker period={period} onChange={setPeriod} />
        <Section title="Files">
          <Entries items={offered} entry={entry} />
        </Section>
      </Stack>
    </Page>
  );
}

export const reportResource: ShopResource = {
  name: 'exports',
  label: 'Exports',
  list: ExportsPage,
  access: { list: 'reports.read' },
};
