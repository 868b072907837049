import type { PriceGroup } from '@motorcycle-parts/shared/catalogue/price-groups/price-group-schemas';
import { amountText } from '../../platform/display/figures.tsx';

export interface ExceptionValues {
  partId?: string;
  brand?: string;
  categoryId?: string;
  name: string;
  /** Which of the two figures counts. */
  gives: 'percent' | 'price';
  percent: string;
  price: string;
}

export interface GroupValues {
  name: string;
  percent: string;
  exceptions: ExceptionValues[];
  /** The box that adds a part. It is emptied after each pick. */
  pick: string;
}

export const NEW_GROUP: GroupValues = { name: '', percent: '', exceptions: [], pick: '' };

export function kindOf({
  partId,
  brand,
}: Pick<ExceptionValues, 'partId' | 'brand'>): 'Part' | 'Brand' | 'Category' {
  if (partId) return 'Part';
  return brand ? 'Brand' : 'Category';
}

export function groupValues({ name, percent, exceptions }: PriceGroup, currency: string): GroupValues {
  return {
    name,
    percent: String(percent),
    pick: '',
    exceptions: exceptions.map((each) => ({
      ...each,
      gives: each.price ? 'price' : 'percent',
      percent: String(each.percent ?? ''),
      price: amountText(each.price ?? null, currency),
    })),
  };
}

export function groupRequest({ name, percent, exceptions }: GroupValues): object {
  return {
    name,
    percent,
    exceptions: exceptions.map(({ partId, brand, categoryId, gives, ...figures }) => ({
      partId,
      brand,
      categoryId,
      [gives]: figures[gives],
    })),
  };
}
