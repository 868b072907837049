import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { apiPage } from '@motorcycle-parts/shared/platform/api/client';
import { bikeParameter } from '../fitment/bike-address.ts';

/** Those of the parts that have been neither hidden nor deleted. */
export async function partsOnSale(ids: string[], bike: KnownBike | null = null): Promise<Part[]> {
  const page = await apiPage<Part>(`/parts?${bikeParameter(bike)}`, {
    range: [0, ids.length - 1],
    filter: { _id: ids },
  });
  return page.items;
}
