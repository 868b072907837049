import { isExactAmount } from '@motorcycle-parts/shared/platform/money/money';
import type { ReactElement } from 'react';
import type { TextInputProps } from 'react-admin';
import { FigureInput } from '../../platform/forms/inputs.tsx';

/** An amount to take or pay back. The shared schemas do not know the currency, so its decimals are checked here. */
export function MoneyInput({ currency, ...input }: TextInputProps & { currency: string }): ReactElement {
  const validate = (text: string): string | undefined =>
    isExactAmount(Number(text) || 0, currency) ? undefined : `Too many decimals for ${currency}`;
  return <FigureInput decimal validate={validate} {...input} />;
}
