/** Gives a look-up of the items that share a key. Node 20 has no `Map.groupBy`. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): (key: Key) => Item[] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return (key) => groups.get(key) ?? [];
}
