import { periodSchema } from '@motorcycle-parts/shared/platform/calendar/period-schemas';
import { type ReactElement, useState } from 'react';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { TabbedPage } from '../../platform/layout/TabbedPage.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import { PartReport } from './PartReport.tsx';
import { PeriodPicker, usePeriod } from './PeriodPicker.tsx';

const TIMES = [90, 180, 365, 730].map((value) => ({ value, label: `${value} days` }));

function MarginTab(): ReactElement {
  const [period, setPeriod] = usePeriod();
  return (
    <>
      <PeriodPicker period={period} onChange={setPeriod} />
      {periodSchema.safeParse(period).success && (
        <PartReport
          name="margin"
          terms={period}
          title="Margin"
          hint="Orders of the period that are paid or on account, less refunded units. Without tax, delivery and goodwill refunds."
          none="Nothing was sold in this period."
        />
      )}
    </>
  );
}

function ValueTab(): ReactElement {
  return (
    <PartReport
      name="stock-value"
      terms={{}}
      title="Stock value"
      hint="All that is on the shelves today, reserved units too, at average cost."
      none="The shelves are empty."
    />
  );
}

function UnsoldTab(): ReactElement {
  const [days, setDays] = useState(180);
  return (
    <PartReport
      name="unsold"
      terms={{ days }}
      title="Parts that do not move"
      hint="In stock since before this time, and none has left or is reserved. At average cost."
      none="No stock has stood still for that long."
    >
      <Tabs label="Unsold for" tabs={TIMES} value={days} onChange={setDays} />
    </PartReport>
  );
}

const TABS = [
  { path: 'margin', label: 'Margin', Tab: MarginTab },
  { path: 'value', label: 'Stock value', Tab: ValueTab },
  { path: 'unsold', label: 'Not moving', Tab: UnsoldTab },
];

export const stockReportResource: ShopResource = {
  name: 'stock-reports',
  label: 'Stock reports',
  isInUse: ({ warehouse }) => warehouse,
  list: () => <TabbedPage title="Stock reports" tabs={TABS} maxWidth={900} />,
  access: { list: 'reports.read' },
};
