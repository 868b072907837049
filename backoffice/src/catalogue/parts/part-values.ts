import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { amountText } from '../../platform/display/figures.tsx';

/**
 * The part form's values. Numbers stay as they were typed until they are saved. Lists are text too, so that a
 * refresh keeps an edited list whole: the form would merge an array with the stored one, row by row.
 */
const BLANK_DETAILS = {
  name: '',
  description: '',
  img: '',
  price: '',
  minqty: '',
  sku: '',
  brand: '',
  category: '',
  hidden: false,
  numbers: '',
  fitment: '[]',
  universal: false,
  supersededBy: '',
  family: '',
  optionLabel: '',
};

/** Stock is typed only once. From then on it is adjusted. */
export const BLANK_PART = { ...BLANK_DETAILS, maxqty: '' };

export type PartValues = typeof BLANK_DETAILS;
export function numbersIn(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

export function toValues(part: PartDetail): PartValues {
  const { name, description, img, sku, brand, category, hidden, universal, family, optionLabel } = part;
  const same = { name, description, img, sku, brand, category, hidden, universal, family, optionLabel };
  return {
    ...same,
    price: amountText(part.price, part.currency),
    minqty: String(part.minqty),
    numbers: part.numbers.join('\n'),
    fitment: JSON.stringify(part.fitment),
    supersededBy: part.supersededBy ?? '',
  };
}

export function fromValues(values: PartValues): object {
  return { ...values, numbers: numbersIn(values.numbers), fitment: JSON.parse(values.fitment) };
}
