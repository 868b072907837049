import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';

export function numbersIn(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

export function checkNumbers(text: string): string | undefined {
  const numbers = numbersIn(text);
  if (numbers.length > LIMITS.partNumbers) return `Enter at most ${LIMITS.partNumbers} numbers`;
  if (numbers.some((number) => number.length > LIMITS.sku)) {
    return `Put each number on a line of its own, in at most ${LIMITS.sku} characters`;
  }
  const blank = numbers.find((number) => !keyOf(number));
  return blank && `“${blank}” needs a letter or a digit`;
}
