import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { decimalsOf } from '@motorcycle-parts/shared/money/currencies';
import { formatMoney, isExactAmount } from '@motorcycle-parts/shared/money/money';

type Check = (text: string) => string | undefined;

export const VALUE_REQUIRED = 'Value is Required';

export function filled(message: string): Check {
  return (text) => (text.trim() ? undefined : message);
}

export function atMost(characters: number): Check {
  return (text) => (text.trim().length > characters ? `Use at most ${characters} characters` : undefined);
}

export function wholeNumber(text: string): string | undefined {
  return /^\d+$/.test(text.trim()) ? undefined : 'Enter a whole number, in digits only';
}

export function quantity(text: string): string | undefined {
  const tooMany = Number(text) > LIMITS.quantity;
  return wholeNumber(text) ?? (tooMany ? `Enter at most ${LIMITS.quantity.toLocaleString('en')}` : undefined);
}

/** Commas are refused: 1,299 is a thousand times more in one country than in the next. */
export function money(currency: string, max: number): Check {
  return (text) => {
    if (!/^\d*\.?\d+$/.test(text.trim()) || !isExactAmount(Number(text), currency)) {
      return `Enter an amount such as ${decimalsOf(currency) ? '19.99' : '1500'}`;
    }
    return Number(text) > max ? `Enter at most ${formatMoney(max, currency)}` : undefined;
  };
}
