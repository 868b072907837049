import { type Period, periodSchema } from '@motorcycle-parts/shared/office/reports/report-schemas';
import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Stack, TextField, type TextFieldProps } from '@mui/material';
import { type ReactElement, useState } from 'react';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { InputRow } from '../../platform/forms/inputs.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { usualPeriods } from './periods.ts';

const EXPORTS = [
  ['orders', 'Orders', 'Every order placed in the period, paid or not, with its totals and refunds.'],
  [
    'tax',
    'Tax',
    'Every invoice and credit note of the period, with its country and a row for each tax rate.',
  ],
] as const;

function ExportsPage(): ReactElement {
  const { timeZone } = useShop();
  const periods = Object.entries(usualPeriods(new Date(), timeZone));
  const usual = periods.map(([label, value]) => ({ label, value }));
  const [period, setPeriod] = useState(usual[0]?.value as Period);
  const { from, to } = period;
  const chosen = usual.find(({ value }) => value.from === from && value.to === to)?.value ?? period;
  const problem = to && to < from ? 'This is before the first day' : undefined;
  const day = (end: keyof Period): TextFieldProps => ({
    type: 'date',
    value: period[end],
    onChange: ({ target }) => setPeriod({ ...period, [end]: target.value }),
  });

  return (
    <Page title="Exports" summary="Spreadsheets for your accountant. The catalogue is exported under Import.">
      <Stack spacing={2} sx={{ maxWidth: 820 }}>
        <Section title="Period" hint={`Both days are included, by the shop's time zone (${timeZone}).`}>
          <Tabs label="Usual periods" tabs={usual} value={chosen} onChange={setPeriod} />
          <InputRow>
            <TextField label="From" {...day('from')} />
            <TextField label="To" {...day('to')} error={Boolean(problem)} helperText={problem} />
          </InputRow>
        </Section>
        <InputRow min={260}>
          {EXPORTS.map(([name, title, hint]) => (
            <Section key={title} title={title} hint={hint}>
              <DownloadButton
                label={`Download ${name} CSV`}
                variant="contained"
                path={`/reports/${name}.csv?${new URLSearchParams(period)}`}
                disabled={!periodSchema.safeParse(period).success}
              />
            </Section>
          ))}
        </InputRow>
      </Stack>
    </Page>
  );
}

export const reportResource: ShopResource = {
  name: 'exports',
  label: 'Exports',
  icon: DownloadIcon,
  list: ExportsPage,
  access: { list: 'reports.read' },
};
