import { z } from 'zod';
import { withoutInvisibles } from '../text/invisible.ts';
import { LIMITS } from './limits.ts';

const DECIMAL = /^\s*-?\d+(\.\d+)?\s*$/;
const CONTROL_OR_BROKEN = /[\p{Cc}\p{Cs}]/u;
const CONTROL_OR_BROKEN_BUT_LINE_BREAKS = /[^\P{Cc}\t\n\r]|\p{Cs}/u;

function text(max: number, forbidden: RegExp): z.ZodString {
  return z
    .string()
    .trim()
    .max(max, `must be at most ${max} characters`)
    .refine((value) => !forbidden.test(value), 'must not contain control characters');
}

/** One line of trimmed text, which may be empty. */
export function line(max: number): z.ZodString {
  return text(max, CONTROL_OR_BROKEN);
}

/** Trimmed text with line breaks, which may be empty. */
export function paragraphs(max: number): z.ZodString {
  return text(max, CONTROL_OR_BROKEN_BUT_LINE_BREAKS);
}

export function required(field: z.ZodString): z.ZodString {
  return field.min(1, 'is required');
}

/** For numbers and codes that people copy from elsewhere. */
export function pasted(field: z.ZodString): z.ZodString {
  return field.overwrite(withoutInvisibles);
}

/** HTML forms send numbers as text, so "12" counts as 12. Unlike coercion, "", null and true do not. */
export function numeric(field: z.ZodNumber): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value),
    field,
  );
}

export function wholeNumber(min: number, max: number): z.ZodType<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return numeric(z.number(message).min(min, message).max(max, message).int(message));
}

/** Money in major units. The server refuses too many decimals in an amount that it stores, and rounds one that it only compares. */
export function amount(max: number): z.ZodType<number> {
  const message = `must be an amount from 0 to ${max}`;
  return numeric(z.number(message).min(0, message).max(max, message));
}

/** `range` says in words what `bounded` allows, such as "from 0 to 100". */
export function percentage(
  range: string,
  bounded: (number: z.ZodNumber) => z.ZodNumber,
  decimals = 2,
): z.ZodType<number> {
  const message = `must be a percentage ${range}, with at most ${decimals} decimals`;
  return numeric(
    bounded(z.number(message)).refine((value) => Number(value.toFixed(decimals)) === value, message),
  );
}

/** A form sends an empty text for a value that is not set. */
export function orNone<Value>(field: z.ZodType<Value>): z.ZodType<Value | null> {
  return z.preprocess((value) => (value === '' ? null : value), field.nullable());
}

/** For text that a program may send as a number, such as an id or a phone number. */
export function textOrNumber(field: z.ZodString): z.ZodType<string> {
  return z.preprocess((value) => (typeof value === 'number' ? String(value) : value), field);
}

export const id = textOrNumber(required(line(LIMITS.partName)));

export function allDiffer(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function isWebAddress(value: string): boolean {
  return /^https?:\/\/[^\s/\\]\S*$/i.test(value) && URL.canParse(value);
}

export const optionalWebAddress = pasted(line(LIMITS.url)).refine(
  (value) => value === '' || isWebAddress(value),
  'must be an address that starts with https:// or http://',
);

function isPathOnSite(value: string): boolean {
  return /^\/([^\s/\\]\S*)?$/.test(value);
}

/** May be empty. */
export const pictureAddress = line(LIMITS.url).refine(
  (value) => value === '' || isWebAddress(value) || (isPathOnSite(value) && value !== '/'),
  'must be an http(s) address or a path on this site',
);

/** Where a link leads. May be empty. */
export const linkAddress = pasted(line(LIMITS.url)).refine(
  (value) => value === '' || isWebAddress(value) || isPathOnSite(value) || /^(mailto|tel):\S+$/.test(value),
  'must be a path such as /parts, or start with https://, mailto: or tel:',
);
