import { type Period, periodSchema } from '@motorcycle-parts/shared/office/reports/report-schemas';
import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Stack, TextField } from '@mui/material';
import { type ReactElement, useState } from 'react';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { InputRow } from '../../platform/forms/inputs.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { usualPeriods } from './periods.ts';

const EXPORTS = {
  Orders: 'Every order placed in the period, paid or not, with its totals and refunds.',
  Tax: 'Every invoice and credit note of the period, with its country, rate and tax.',
};

function ExportsPage(): ReactElement {
  const { timeZone } = useShop();
  const periods = Object.entries(usualPeriods(new Date(), timeZone));
  const usual = periods.map(([label, value]) => ({ label, value }));
  const [period, setPeriod] = useState(usual[0]?.value as Period);
  const { from, to } = period;
  const chosen = usual.find(({ value }) => value.from === from && value.to === to)?.value ?? period;
  const backwards = Boolean(to) && to < from;

  return (
    <Page title="Exports" summary="Spreadsheets for your accountant. The catalogue is exported under Import.">
      <Stack spacing={2} sx={{ maxWidth: 820 }}>
        <Section title="Period" hint={`Both days are included, by the shop's time zone (${timeZone}).`}>
          <Tabs label="Usual periods" tabs={usual} value={chosen} onChange={setPeriod} />
          <InputRow>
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
          </InputRow>
        </Section>
        <InputRow min={260}>
          {Object.entries(EXPORTS).map(([title, hint]) => (
            <Section key={title} title={title} hint={hint}>
              <DownloadButton
                label={`Download ${title.toLowerCase()} CSV`}
                variant="contained"
                path={`/reports/${title.toLowerCase()}.csv?${new URLSearchParams(period)}`}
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
