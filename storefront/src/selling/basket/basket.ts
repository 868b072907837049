import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type BasketItem, basketItems, storeBasket } from './basket-storage.ts';

export type BasketPart = Pick<Part, '_id' | 'name' | 'yourPrice' | 'sellable'>;

export interface Addition {
  /** Fewer than were asked for if the stock runs out, more if the part has a minimum. */
  added: number;
  /** What happened, fit to show. */
  message: string;
}

export function quantityIn(items: BasketItem[], partId: string): number {
  return items.find((item) => item.partId === partId)?.quantity ?? 0;
}

/** Keeps the part within its sellable range, counting what is already in the basket. */
export function addToBasket(
  { _id: partId, name, yourPrice: price, sellable }: BasketPart,
  wanted = 1,
): Addition {
  const items = basketItems();
  const before = quantityIn(items, partId);
  if (!canOrder(sellable)) return { added: 0, message: 'Sold out.' };
  if (before >= sellable.max) return { added: 0, message: 'Your basket holds all that can be ordered.' };
  if (before === 0 && items.length >= LIMITS.orderLines) {
    return { added: 0, message: `A basket holds at most ${LIMITS.orderLines} different parts.` };
  }

  const quantity = Math.min(Math.max(before + wanted, sellable.min), sellable.max);
  const item = { partId, quantity, name, price };
  if (before > 0) changeItem(partId, item);
  else storeBasket([...items, item]);

  const added = quantity - before;
  if (added < wanted) return { added, message: `Added ${added}, which is all that can be ordered.` };
  if (added > wanted) return { added, message: `Added ${added}, to reach the smallest order.` };
  return { added, message: `Added ${added} to your basket.` };
}

/** Adds exactly these quantities, which the caller has checked against the basket. */
export function addAllToBasket(lines: { part: BasketPart; quantity: number }[]): void {
  const items = new Map(basketItems().map((item) => [item.partId, item]));
  for (const { part, quantity } of lines) {
    const { _id: partId, name, yourPrice: price } = part;
    items.set(partId, { partId, name, price, quantity: quantity + (items.get(partId)?.quantity ?? 0) });
  }
  storeBasket([...items.values()]);
}

export function changeItem(partId: string, changes: Partial<BasketItem>): void {
  storeBasket(basketItems().map((item) => (item.partId === partId ? { ...item, ...changes } : item)));
}

export function removeItem(partId: string): void {
  storeBasket(basketItems().filter((item) => item.partId !== partId));
}

/** Whatever another tab has added meanwhile stays. */
export function removeOrdered(ordered: Pick<BasketItem, 'partId' | 'quantity'>[]): void {
  const taken = new Map(ordered.map(({ partId, quantity }) => [partId, quantity]));
  storeBasket(
    basketItems()
      .map((item) => ({ ...item, quantity: item.quantity - (taken.get(item.partId) ?? 0) }))
      .filter(({ quantity }) => quantity > 0),
  );
}
