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

/** The basket as it would be with the part, which is kept within its sellable range, counting what is there already. */
export function withAdded(
  items: BasketItem[],
  { _id: partId, name, yourPrice: price, sellable }: BasketPart,
  wanted: number,
): Addition & { items: BasketItem[] } {
  const before = quantityIn(items, partId);
  if (!canOrder(sellable)) return { items, added: 0, message: 'Sold out.' };
  if (before >= sellable.max)
    return { items, added: 0, message: 'Your basket holds all that can be ordered.' };
  if (before === 0 && items.length >= LIMITS.orderLines) {
    return { items, added: 0, message: `A basket holds at most ${LIMITS.orderLines} different parts.` };
  }

  const quantity = Math.min(Math.max(before + wanted, sellable.min), sellable.max);
  const item = { partId, quantity, name, price };
  const added = quantity - before;
  return {
    items: before > 0 ? items.map((each) => (each.partId === partId ? item : each)) : [...items, item],
    added,
    message: describeAdded(added, wanted),
  };
}

function describeAdded(added: number, wanted: number): string {
  if (added < wanted) return `Added ${added}, which is all that can be ordered.`;
  return added > wanted ? `Added ${added}, to reach the smallest order.` : `Added ${added} to your basket.`;
}

export function addToBasket(part: BasketPart, wanted = 1): Addition {
  const { items, ...addition } = withAdded(basketItems(), part, wanted);
  if (addition.added > 0) storeBasket(items);
  return addition;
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

/** Puts another part in a line's place, with the line's quantity and any that the basket had of it already. */
export function swapItem(oldId: string, { _id: partId, name, yourPrice: price }: BasketPart): void {
  const items = basketItems();
  if (quantityIn(items, oldId) === 0) return;
  const swapped = { partId, name, price, quantity: quantityIn(items, oldId) + quantityIn(items, partId) };
  storeBasket(
    items.filter((item) => item.partId !== partId).map((item) => (item.partId === oldId ? swapped : item)),
  );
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
