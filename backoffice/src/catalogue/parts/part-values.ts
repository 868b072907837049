import { joinPath, splitPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { amountText } from '../../platform/display/figures.tsx';
import { imagesIn, imagesText } from '../images/image-list.ts';
import { breaksIn, breaksText, NO_SALE, saleIn, saleValues } from '../prices/price-values.ts';
import { suppliesIn, suppliesText } from '../supplies/supply-values.ts';

/** The part form's values. Numbers stay as they were typed until they are saved, and lists are text too. */
const BLANK_DETAILS = {
  name: '',
  description: '',
  images: '',
  barcode: '',
  weight: '',
  cost: '',
  price: '',
  sale: NO_SALE,
  breaks: '',
  taxClass: '',
  shippingClass: '',
  minqty: '',
  sku: '',
  brand: '',
  categoryPath: '',
  hidden: false,
  numbers: '',
  fitment: '[]',
  universal: false,
  supersededBy: '',
  family: '',
  optionLabel: '',
  backorder: false,
  leadDays: '',
  bin: '',
  reorderAt: '',
  reorderTo: '',
  supplies: '',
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
  const { name, description, barcode, sku, brand, hidden, universal, family, optionLabel } = part;
  const same = { name, description, barcode, sku, brand, hidden, universal, family, optionLabel };
  return {
    ...same,
    price: amountText(part.price, part.currency),
    sale: saleValues(part.sale, part.currency),
    breaks: breaksText(part.breaks, part.currency),
    taxClass: part.taxClass,
    shippingClass: part.shippingClass,
    cost: amountText(part.cost ?? null, part.currency),
    weight: String(part.weight ?? ''),
    images: imagesText(part.images),
    categoryPath: joinPath(part.categoryPath),
    minqty: String(part.minqty),
    numbers: part.numbers.join('\n'),
    fitment: JSON.stringify(part.fitment),
    supersededBy: part.supersededBy ?? '',
    backorder: part.backorder,
    leadDays: String(part.leadDays ?? ''),
    bin: part.bin ?? '',
    reorderAt: String(part.reorderAt ?? ''),
    reorderTo: String(part.reorderTo ?? ''),
    supplies: suppliesText(part.supplies ?? [], part.currency),
  };
}

export function fromValues(values: PartValues, part?: PartDetail): object {
  // A name may itself hold the sign that parts the levels, so an untouched path is not read again.
  const isSamePath = part && values.categoryPath === joinPath(part.categoryPath);
  return {
    ...values,
    sale: saleIn(values.sale),
    breaks: breaksIn(values.breaks),
    supplies: suppliesIn(values.supplies),
    images: imagesIn(values.images),
    categoryPath: isSamePath ? part.categoryPath : splitPath(values.categoryPath),
    numbers: numbersIn(values.numbers),
    fitment: JSON.parse(values.fitment),
  };
}
