import type { Sales } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Box, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { Facts } from '../../platform/display/Facts.tsx';
import { counted } from '../../platform/display/figures.ts';
import { formatDay } from '../../platform/display/When.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import type { ReportProvider } from './report-provider.ts';
import { SalesChart } from './SalesChart.tsx';

const PERIODS = [7, 30, 90].map((value) => ({ value, label: `${value} days` }));

function DayByDay({ sales: { days, currency } }: { sales: Sales }): ReactNode {
  const figures = days
    .filter(({ total, orders }) => total || orders)
    .map(({ date, total, orders }) => [
      `${formatDay(date)} · ${counted(orders, 'order')}`,
      formatMoney(total, currency),
    ]);
  if (figures.length === 0) return null;
  return (
    <details>
      <Box component="summary" sx={{ cursor: 'pointer', typography: 'body2', fontWeight: 600, py: 0.5 }}>
        Day by day
      </Box>
      <Facts facts={Object.fromEntries(figures.reverse())} />
    </details>
  );
}

export function SalesSection(): ReactElement {
  const provider = useDataProvider<ReportProvider>();
  const [days, setDays] = useState(30);
  const query = useQuery({
    queryKey: ['sales', days],
    queryFn: () => provider.getSales(days),
    placeholderData: keepPreviousData,
  });
  const sales = query.data;

  return (
    <Section title="Sales" hint="Invoices less credit notes, with tax.">
      <Wrap sx={{ justifyContent: 'space-between' }}>
        {sales && (
          <Typography color="textSecondary">
            <Typography variant="h1" component="strong" color="textPrimary">
              {formatMoney(sales.total, sales.currency)}
            </Typography>{' '}
            from {counted(sales.orders, 'order')}
          </Typography>
        )}
        <Tabs label="Period" tabs={PERIODS} value={days} onChange={setDays} />
      </Wrap>
      {sales ? <SalesChart sales={sales} /> : <Pending query={query} />}
      {sales && <DayByDay sales={sales} />}
    </Section>
  );
}
