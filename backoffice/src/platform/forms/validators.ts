import { isEmail } from '@motorcycle-parts/shared/people/users/email';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { decimalsOf } from '@motorcycle-parts/shared/platform/money/currencies';
import { formatMoney, isExactAmount } from '@motorcycle-parts/shared/platform/money/money';
import { withoutInvisibles } from '@motorcycle-parts/shared/platform/text/invisible';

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

/** Lets an empty field pass. */
export function optional(check: Check): Check {
  return (text) => (text.trim() ? check(text) : undefined);
}

export function between(min: number, max: number): Check {
  return (text) =>
    wholeNumber(text) ?? (Number(text) < min || Number(text) > max ? `Enter ${min} to ${max}` : undefined);
}

export function percentage(text: string): string | undefined {
  const valid = /^\d+(\.\d{1,3})?$/.test(text.trim()) && Number(text) <= 100;
  return valid ? undefined : 'Enter a percentage such as 21 or 8.875';
}

export const emailAddress = optional((text) =>
  isEmail(text.trim().toLowerCase()) ? atMost(LIMITS.email)(text) : 'Enter a valid e-mail address',
);

export const webAddress = optional((text) =>
  /^https?:\/\/\S+$/i.test(withoutInvisibles(text))
    ? atMost(LIMITS.url)(text)
    : 'Enter an address that starts with https://',
);
