import type { Period } from '@motorcycle-parts/shared/platform/calendar/period-schemas';
import { usualPeriods } from '@motorcycle-parts/shared/platform/calendar/usual-periods';
import { TextField, type TextFieldProps } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { InputRow } from '../../platform/forms/inputs.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

/** Starts as this month. */
export function usePeriod(): [Period, (period: Period) => void] {
  const { timeZone } = useShop();
  return useState(Object.values(usualPeriods(new Date(), timeZone))[0] as Period);
}

export function PeriodPicker({
  period,
  onChange,
}: {
  period: Period;
  onChange(period: Period): void;
}): ReactElement {
  const { timeZone } = useShop();
  const periods = Object.entries(usualPeriods(new Date(), timeZone));
  const usual = periods.map(([label, value]) => ({ label, value }));
  const { from, to } = period;
  const chosen = usual.find(({ value }) => value.from === from && value.to === to)?.value ?? period;
  const problem = to && to < from ? 'This is before the first day' : undefined;
  const day = (end: keyof Period): TextFieldProps => ({
    type: 'date',
    value: period[end],
    onChange: ({ target }) => onChange({ ...period, [end]: target.value }),
  });

  return (
    <Section title="Period" hint={`Both days are included, by the shop's time zone (${timeZone}).`}>
      <Tabs label="Usual periods" tabs={usual} value={chosen} onChange={onChange} />
      <InputRow>
        <TextField label="From" {...day('from')} />
        <TextField label="To" {...day('to')} error={Boolean(problem)} helperText={problem} />
      </InputRow>
    </Section>
  );
}
