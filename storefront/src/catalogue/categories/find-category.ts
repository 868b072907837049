import type { CategoryDetail } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import type { AstroGlobal } from 'astro';
import { read } from '../../platform/api/page-api.ts';
import { addressOf } from '../fitment/bike-address.ts';

/** The category that has this address or name, or that had it. */
export function findCategory(
  astro: AstroGlobal,
  wanted: { address: string } | { name: string },
): Promise<CategoryDetail | undefined> {
  return read<CategoryDetail>(astro, addressOf('/categories/find', wanted)).catch((error: unknown) => {
    if (error instanceof ApiError && error.status < 500) return undefined;
    throw error;
  });
}
