import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { Address, DeliveryChoice } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';

export interface DeliveryValues {
  method: string;
  address: Address;
}

export const NO_ADDRESS: Address = {
  name: '',
  line1: '',
  line2: '',
  city: '',
  region: '',
  postalCode: '',
  country: '',
};

export function deliveryChoice({ method, address }: DeliveryValues): DeliveryChoice {
  return method === COLLECTION.id ? { method } : { method, address };
}
