import type { PartFilter } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { now } from '../../platform/database/values.ts';
import { isOnSale } from '../prices/sales.ts';
import type { Entry, Shown } from './catalogue-index.ts';

export function hasRunningSale({ sale }: Entry, time: string): boolean {
  return sale !== undefined && isOnSale(sale, time);
}

/** Keeps the parts that pass the filters by sale, weight and class. */
export function applyDetailFilters(parts: readonly Entry[], filter: PartFilter): readonly Entry[] {
  const { hasWeight } = filter;
  const tests: Shown[] = [];
  const time = now();
  if (filter.sale === 'running') tests.push((part) => hasRunningSale(part, time));
  if (filter.sale === 'planned') tests.push(({ sale }) => (sale?.sale_starts_at ?? '') > time);
  if (hasWeight !== undefined) tests.push((part) => part.hasWeight === hasWeight);
  for (const field of ['taxClass', 'shippingClass'] as const) {
    const key = fold(filter[field] ?? '');
    if (key) tests.push((part) => part[field].key === key);
  }
  return tests.length > 0 ? parts.filter((part) => tests.every((test) => test(part))) : parts;
}
