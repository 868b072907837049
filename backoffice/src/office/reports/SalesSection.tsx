import type { Sales } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { counted, formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Box } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Facts } from '../../platform/display/Facts.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { Headline } from './Headline.tsx';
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
      <Box component="summary" sx={{ typography: 'body2', fontWeight: 600, py: 0.5 }}>
        Day by day
      </Box>
      <Facts facts={Object.fromEntries(figures.reverse())} />
    </details>
  );
}

export function SalesSection(): ReactElement {
  const [days, setDays] = useState(30);
  const query = useOnly<Sales>('reports/sales', { days });
  const sales = query.data;

  return (
    <Section title="Sales" hint="Invoices less credit notes, with tax.">
      <Wrap sx={{ justifyContent: 'space-between' }}>
        {sales && (
          <Headline
            figure={formatMoney(sales.total, sales.currency)}
            words={`from ${counted(sales.orders, 'order')}`}
          />
        )}
        <Tabs label="Period" tabs={PERIODS} value={days} onChange={setDays} />
      </Wrap>
      {sales ? <SalesChart sales={sales} /> : <Pending query={query} />}
      {sales && <DayByDay sales={sales} />}
    </Section>
  );
}
