import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Place } from '@motorcycle-parts/shared/platform/places/place-schemas';
import type {
  DeliveryChoice,
  DeliveryOption,
} from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Shipment } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { DataProvider } from 'react-admin';

export const deliveryMethods = {
  /** What each way of delivery to the place would make the order cost. Without a place, only collection. */
  getDeliveryOptions: (orderId: string, place?: Place) =>
    api<DeliveryOption[]>(`/order/${orderId}/delivery?${new URLSearchParams({ ...place })}`),
  chooseDelivery: (orderId: string, body: DeliveryChoice) =>
    api(`/order/${orderId}/delivery`, { method: 'PUT', body }),
  shipOrder: (orderId: string, body: Shipment) => api(`/order/${orderId}/ship`, { method: 'POST', body }),
  correctOrder: (orderId: string, what: 'address' | 'phone' | 'tracking', body: object) =>
    api(`/order/${orderId}/${what}`, { method: 'PUT', body }),
};

export type DeliveryProvider = DataProvider & typeof deliveryMethods;
