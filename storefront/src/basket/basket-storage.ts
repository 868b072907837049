const KEY = 'basket';
const CHANGED = 'basketchange';
const EVENTS = [CHANGED, 'storage', 'pageshow'];

/** A part as it was shown when it went in, so that a change of price can be pointed out. */
export interface BasketItem {
  partId: string;
  quantity: number;
  name: string;
  price: number;
}

let parsed: { text: string | null; items: BasketItem[] } = { text: null, items: [] };

function isItem(item: BasketItem | null): boolean {
  return (
    typeof item?.partId === 'string' &&
    typeof item.name === 'string' &&
    Number.isFinite(item.price) &&
    Number.isInteger(item.quantity) &&
    item.quantity > 0
  );
}

function parseItems(text: string | null): BasketItem[] {
  try {
    return JSON.parse(text ?? '').filter(isItem);
  } catch {
    return [];
  }
}

/** Returns the same array until the basket changes, as useSyncExternalStore needs. */
export function basketItems(): BasketItem[] {
  const text = localStorage.getItem(KEY);
  if (text !== parsed.text) parsed = { text, items: parseItems(text) };
  return parsed.items;
}

export function storeBasket(items: BasketItem[]): void {
  localStorage.setItem(KEY, JSON.stringify(items));
  dispatchEvent(new Event(CHANGED));
}

/** Calls back on a change in this tab or another, and when Back restores the page. Returns the way to stop. */
export function onBasketChange(listener: () => void): () => void {
  for (const event of EVENTS) addEventListener(event, listener);
  return () => {
    for (const event of EVENTS) removeEventListener(event, listener);
  };
}
