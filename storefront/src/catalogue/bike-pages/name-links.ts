import { bikeAddress, makeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import type { MakePage, Makes } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-page-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';

export interface NameLink {
  name: string;
  address: string;
  note?: string;
}

export function makeLinks({ makes }: Makes): NameLink[] {
  return makes.map(({ make, models }) => ({
    name: make,
    address: makeAddress(make),
    note: counted(models, 'model'),
  }));
}

export function modelLinks({ make, models }: MakePage): NameLink[] {
  return models.map((model) => ({ name: model, address: bikeAddress({ make, model }) }));
}
