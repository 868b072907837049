import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { phoneProblem } from '@motorcycle-parts/shared/platform/places/phone';
import type { ReactElement } from 'react';
import type { TextInputProps } from 'react-admin';
import { Field } from '../../platform/forms/Field.tsx';
import { atMost, optional } from '../../platform/forms/validators.ts';

/** It may stay empty. `countries` are those that a number without `+` may be from. */
export function PhoneInput({ countries, ...props }: TextInputProps & { countries: string[] }): ReactElement {
  const validate = [atMost(LIMITS.phone), optional((text) => phoneProblem(text, countries))];
  return <Field type="tel" autoComplete="tel" validate={validate} {...props} />;
}
