import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import InputLabel from '@mui/material/InputLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { Detail } from '../display/Detail.tsx';
import { Field } from '../forms/Field.tsx';
import { filled, VALUE_REQUIRED, wholeNumber } from '../forms/validators.ts';
import { Section } from '../layout/Section.tsx';
import { QUANTITY_LIMITS } from './quantity-limits.ts';

export function OrdersSection(): ReactElement {
  const { field } = useController({ name: 'quantityLimits' });
  return (
    <Section title="Orders">
      <FormControl component="fieldset" color="secondary">
        <InputLabel component="legend">Quantity limits</InputLabel>
        <RadioGroup {...field} sx={{ gap: 1, mt: 0.5 }}>
          {QUANTITY_LIMITS.map(({ value, label, text }) => (
            <FormControlLabel
              key={value}
              value={value}
              control={<Radio />}
              label={
                <>
                  {label}
                  <Detail>{text}</Detail>
                </>
              }
            />
          ))}
        </RadioGroup>
      </FormControl>
      <Field
        source="unpaidOrderDays"
        label="Days to pay"
        keyboard="numeric"
        sx={{ '& .MuiInputBase-root': { maxWidth: 120 } }}
        helperText="After this many days an unpaid order is cancelled, and its parts go back on sale."
        validate={[filled(VALUE_REQUIRED), wholeNumber]}
      />
    </Section>
  );
}
