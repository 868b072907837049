import {
  OTHER_DATES,
  periodChoices,
  periodProblem,
} from '@motorcycle-parts/shared/selling/statements/period-choices';
import type {
  Statement,
  StatementPeriod,
} from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import type { ComponentProps, ReactElement } from 'react';
import { useState } from 'react';
import { Field, Select } from '../../platform/ui/Field.tsx';

interface Props {
  statement: Statement;
  onChange: (period: StatementPeriod) => void;
}

export function PeriodFields({ statement, onChange }: Props): ReactElement {
  const choices = periodChoices(statement.date);
  const [typed, setTyped] = useState<StatementPeriod>();

  function choose(period: StatementPeriod | undefined): void {
    setTyped(period ? undefined : { from: statement.from, to: statement.to });
    if (period) onChange(period);
  }

  function type(period: StatementPeriod): void {
    setTyped(period);
    if (!periodProblem(period)) onChange(period);
  }

  const day = (end: keyof StatementPeriod): ComponentProps<'input'> => ({
    type: 'date',
    value: typed?.[end],
    onChange: ({ target }) => type({ ...typed, [end]: target.value }),
  });

  return (
    <div className="grid gap-3 sm:grid-cols-3">
      <Select label="Period" onChange={({ target }) => choose(choices[target.value])}>
        {[...Object.keys(choices), OTHER_DATES].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      {typed && <Field label="From" {...day('from')} />}
      {typed && <Field label="To" {...day('to')} error={periodProblem(typed)} />}
    </div>
  );
}
