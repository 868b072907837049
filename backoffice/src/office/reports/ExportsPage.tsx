import type { Period } from '@motorcycle-parts/shared/office/reports/report-schemas';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { type ReactElement, useState } from 'react';
import { MAIN } from '../../platform/actions/DialogButton.tsx';
import { DownloadButton } from '../../platform/actions/DownloadButton.tsx';
import { FieldRow } from '../../platform/forms/Field.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { usualPeriods } from './periods.ts';

const EXPORTS = [
  {
    name: 'orders',
    title: 'Orders',
    hint: 'Every order placed in the period, paid or not, with its totals and refunds.',
  },
  {
    name: 'tax',
    title: 'Tax',
    hint: 'Every invoice and credit note of the period, with its country, rate and tax.',
  },
];

function Exports({ timeZone }: { timeZone: string }): ReactElement {
  const usual = usualPeriods(new Date(), timeZone);
  const [period, setPeriod] = useState(usual['This month'] as Period);
  const { from, to } = period;
  const backwards = Boolean(to) && to < from;

  return (
    <Stack spacing={2} sx={{ maxWidth: 820 }}>
      <Section title="Period" hint={`Both days are included, by the shop's time zone (${timeZone}).`}>
        <Tabs
          label="Usual periods"
          tabs={Object.keys(usual).map((label) => ({ label, value: label }))}
          value={
            Object.keys(usual).find((label) => usual[label]?.from === from && usual[label].to === to) ?? ''
          }
          onChange={(label) => setPeriod(usual[label] as Period)}
        />
        <FieldRow>
          <TextField
            type="date"
            label="From"
            value={from}
            onChange={({ target }) => setPeriod({ from: target.value, to })}
          />
          <TextField
            type="date"
            label="To"
            value={to}
            error={backwards}
            helperText={backwards && 'This is before the first day'}
            onChange={({ target }) => setPeriod({ from, to: target.value })}
          />
        </FieldRow>
      </Section>
      <FieldRow min={260}>
        {EXPORTS.map(({ name, ...words }) => (
          <Section key={name} {...words}>
            <DownloadButton
              {...MAIN}
              path={`/reports/${name}.csv?${new URLSearchParams({ from, to })}`}
              disabled={!from || !to || backwards}
              sx={{ alignSelf: 'flex-start' }}
            >
              Download {name} CSV
            </DownloadButton>
          </Section>
        ))}
      </FieldRow>
    </Stack>
  );
}

export function ExportsPage(): ReactElement {
  const shop = useShop();
  return (
    <Page title="Exports" summary="Spreadsheets for your accountant. The catalogue is exported under Import.">
      {shop.data ? <Exports timeZone={shop.data.timeZone} /> : <Pending query={shop} />}
    </Page>
  );
}
