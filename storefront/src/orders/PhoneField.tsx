import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import type { ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Field } from '../ui/Field.tsx';
import { type Bound, bind, filled } from '../ui/forms.ts';

export function PhoneField<Values extends FieldValues>({
  form,
  name,
  ...rest
}: Bound<Values> & { hint?: string }): ReactElement {
  return (
    <Field
      label="Phone"
      type="tel"
      autoComplete="tel"
      required
      maxLength={LIMITS.phone}
      {...rest}
      {...bind({ form, name }, { validate: filled('Phone is Required') })}
    />
  );
}
