import type { Sales } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { counted } from '../../platform/display/counted.ts';
import { Facts } from '../../platform/display/Facts.tsx';
import { formatDay } from '../../platform/display/When.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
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
  const [days, setDays] = useState(30);
  const query = useQuery({
    queryKey: ['sales', days],
    queryFn: () => api<Sales>(`/reports/sales?days=${days}`),
    placeholderData: keepPreviousData,
  });
  const sales = query.data;

  return (
    <Section title="Sales" hint="Invoices less credit notes, with tax.">
      <Stack
        direction="row"
        sx={{ flexWrap: 'wrap', justifyContent: 'space-between', alignItems: 'center', gap: 1 }}
      >
        {sales && (
          <Typography color="textSecondary">
            <Typography variant="h1" component="strong" color="textPrimary">
              {formatMoney(sales.total, sales.currency)}
            </Typography>{' '}
            from {counted(sales.orders, 'order')}
          </Typography>
        )}
        <Tabs label="Period" tabs={PERIODS} value={days} onChange={setDays} />
      </Stack>
      {sales ? (
        <>
          <SalesChart sales={sales} />
          <DayByDay sales={sales} />
        </>
      ) : (
        <Pending query={query} />
      )}
    </Section>
  );
}
