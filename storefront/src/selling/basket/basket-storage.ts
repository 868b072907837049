import { storedValue } from '../../platform/browser/stored-value.ts';

/** A part as it was shown when it went in, so that a change of price can be pointed out. */
export interface BasketItem {
  partId: string;
  quantity: number;
  name: string;
  /** For one unit, without any quantity break. */
  price: number;
}

function isItem(item: BasketItem | null): boolean {
  return (
    typeof item?.partId === 'string' &&
    typeof item.name === 'string' &&
    Number.isFinite(item.price) &&
    Number.isInteger(item.quantity) &&
    item.quantity > 0
  );
}

export const {
  read: basketItems,
  write: storeBasket,
  onChange: onBasketChange,
} = storedValue<BasketItem[]>('basket', [], (items) => items.filter(isItem));
