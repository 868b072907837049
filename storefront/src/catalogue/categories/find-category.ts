import type { CategoryDetail } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import type { AstroGlobal } from 'astro';
import { readIfThere } from '../../platform/api/page-api.ts';
import { addressOf } from '../fitment/bike-address.ts';

/** The category that has this address or name, or that had it. */
export function findCategory(
  astro: AstroGlobal,
  wanted: { address: string } | { name: string },
): Promise<CategoryDetail | undefined> {
  return readIfThere<CategoryDetail>(astro, addressOf('/categories/find', wanted));
}
