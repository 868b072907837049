import type { Spot } from './diagram-schemas.ts';

export interface Reference<Item> {
  ref: string;
  items: Item[];
  spots: Spot[];
}

/** Groups a diagram's rows by their reference, in the order of the list. A spot that two rows share counts once. */
export function referencesOf<Item extends { ref: string; spots: Spot[] }>(items: Item[]): Reference<Item>[] {
  const references = new Map<string, Reference<Item>>();
  for (const item of items) {
    const reference = references.get(item.ref) ?? { ref: item.ref, items: [], spots: [] };
    references.set(item.ref, reference);
    reference.items.push(item);
    for (const spot of item.spots)
      if (!reference.spots.some(({ x, y }) => x === spot.x && y === spot.y)) reference.spots.push(spot);
  }
  return [...references.values()];
}
