export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Every item that has the highest score, in the order given. */
export function highest<Item>(items: Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const top = scores.reduce((best, next) => Math.max(best, next), -Infinity);
  return items.filter((_, index) => scores[index] === top);
}

/** The items that pass the test, or all of them when none does. */
export function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
