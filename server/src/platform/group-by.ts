export function addToGroup<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!groups.get(key)?.push(value)) groups.set(key, [value]);
}

/** `Map.groupBy`, which Node.js 20 lacks. `pick` gives what a group keeps of an item. */
export function groupBy<Item, Key, Value = Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
  pick?: (item: Item) => Value,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const item of items) addToGroup(groups, keyOf(item), pick ? pick(item) : (item as unknown as Value));
  return groups;
}
