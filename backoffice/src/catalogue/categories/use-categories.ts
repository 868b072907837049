import type { Category } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { useOnly } from '../../platform/records/use-only.ts';

/** Every category, each before those below it. */
export function useCategories(): ReturnType<typeof useOnly<{ items: Category[] }>> {
  return useOnly('categories', { visibility: 'all' });
}
