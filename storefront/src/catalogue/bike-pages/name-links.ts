import { bikeAddress, makeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import type { MakePage, Makes } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-page-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';

export interface NameLink {
  name: string;
  address: string;
  note?: string;
}

export function countModels(count: number): string {
  return `${formatCount(count)} ${count === 1 ? 'model' : 'models'}`;
}

export function makeLinks({ makes }: Makes): NameLink[] {
  return makes.map(({ make, models }) => ({
    name: make,
    address: makeAddress(make),
    note: countModels(models),
  }));
}

export function modelLinks({ make, models }: MakePage): NameLink[] {
  return models.map((model) => ({ name: model, address: bikeAddress({ make, model }) }));
}
