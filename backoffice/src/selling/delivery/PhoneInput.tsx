import { phoneProblem } from '@motorcycle-parts/shared/platform/places/phone';
import { customersCountries } from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import type { ReactElement } from 'react';
import { TextInput, type TextInputProps } from 'react-admin';
import { useShop } from '../../platform/settings/use-shop.ts';

/** It may stay empty. `countries` are those that a number without `+` may be from: by default, the customers'. */
export function PhoneInput({ countries, ...props }: TextInputProps & { countries?: string[] }): ReactElement {
  const usual = customersCountries(useShop());
  const validate = (text: string): string | undefined =>
    text.trim() ? phoneProblem(text, countries ?? usual) : undefined;
  return <TextInput type="tel" autoComplete="tel" validate={validate} {...props} />;
}
