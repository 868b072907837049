import { decimalsOf } from '@motorcycle-parts/shared/money/currencies';
import type { Part, PartChanges } from '@motorcycle-parts/shared/parts/part-schemas';

/** The part form's values. Numbers stay as they were typed until they are saved. */
export const BLANK_PART = {
  name: '',
  description: '',
  img: '',
  price: '',
  minqty: '',
  maxqty: '',
  sku: '',
  brand: '',
  category: '',
  hidden: false,
};

export type PartValues = typeof BLANK_PART;

export function toValues(part: Part): PartValues {
  const { name, description, img, sku, brand, category, hidden } = part;
  const price = part.price.toFixed(decimalsOf(part.currency));
  const quantities = { minqty: String(part.minqty), maxqty: String(part.maxqty) };
  return { name, description, img, sku, brand, category, hidden, price, ...quantities };
}

export function fromValues({ price, minqty, maxqty, ...others }: PartValues): PartChanges {
  return { ...others, price: Number(price), minqty: Number(minqty), maxqty: Number(maxqty) };
}
