import type { PartFilter } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { FLAGS } from './blocks/block.ts';
import type { CatalogueIndex } from './catalogue-index.ts';
import { type Ids, keep, type PartTest } from './id-lists.ts';

/** Keeps the parts that pass the filters by sale, weight and class. */
export function applyDetailFilters({ parts }: CatalogueIndex, ids: Ids, filter: PartFilter): Ids {
  const { hasWeight } = filter;
  const tests: PartTest[] = [];
  const time = Date.now();
  if (filter.sale === 'running') tests.push((id) => parts.isOnSale(id, time));
  if (filter.sale === 'planned') tests.push((id) => parts.hasPlannedSale(id, time));
  if (hasWeight !== undefined) tests.push((id) => parts.has(id, FLAGS.hasWeight) === hasWeight);
  for (const field of ['taxClass', 'shippingClass'] as const) {
    const wanted = fold(filter[field] ?? '');
    if (wanted) tests.push(parts[field].where(({ key }) => key === wanted));
  }
  return tests.reduce(keep, ids);
}
