import { useSyncExternalStore } from 'react';
import { type BasketItem, basketItems, onBasketChange } from './basket-storage.ts';

const ON_THE_SERVER: BasketItem[] = [];

export function useBasket(): BasketItem[] {
  return useSyncExternalStore(onBasketChange, basketItems, () => ON_THE_SERVER);
}
