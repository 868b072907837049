import {
  OTHER_DATES,
  periodChoices,
  periodProblem,
} from '@motorcycle-parts/shared/selling/statements/period-choices';
import type {
  Statement,
  StatementPeriod,
} from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import { TextField, type TextFieldProps } from '@mui/material';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { InputRow } from '../../platform/forms/inputs.tsx';

interface Props {
  statement: Statement;
  onChange: (period: StatementPeriod) => void;
}

export function PeriodInputs({ statement, onChange }: Props): ReactElement {
  const choices = periodChoices(statement.date);
  const [choice, setChoice] = useState(Object.keys(choices)[0]);
  const [typed, setTyped] = useState<StatementPeriod>({});
  const problem = periodProblem(typed);

  function choose(name: string): void {
    setChoice(name);
    if (choices[name]) onChange(choices[name]);
    else setTyped({ from: statement.from, to: statement.to });
  }

  const day = (end: keyof StatementPeriod): TextFieldProps => ({
    type: 'date',
    value: typed[end],
    onChange({ target }) {
      const period = { ...typed, [end]: target.value };
      setTyped(period);
      if (!periodProblem(period)) onChange(period);
    },
  });

  return (
    <InputRow>
      <TextField
        select
        label="Period"
        slotProps={{ select: { native: true } }}
        sx={{ maxWidth: { sm: 240 } }}
        value={choice}
        onChange={({ target }) => choose(target.value)}
      >
        {[...Object.keys(choices), OTHER_DATES].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </TextField>
      {choice === OTHER_DATES && (
        <>
          <TextField label="From" {...day('from')} />
          <TextField label="To" {...day('to')} error={Boolean(problem)} helperText={problem} />
        </>
      )}
    </InputRow>
  );
}
