export function range(length: number, from = 0): number[] {
  // `Array.from({ length })` is ten times slower, and this is called everywhere.
  const numbers: number[] = [];
  for (let i = 0; i + 1 <= length; i++) numbers.push(from + i);
  return numbers;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function pushTo<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** The greatest value; unlike `Math.max`, it takes lists of any length. */
export function greatest(values: Iterable<number>, floor = 0): number {
  let result = floor;
  for (const value of values) result = Math.max(result, value);
  return result;
}

/** Splits `items` into the groups that `links` join, keeping their order. */
export function connectedGroups<T>(items: T[], links: Iterable<T[]>): T[][] {
  const parent = new Map(items.map((item) => [item, item]));
  const rootOf = (item: T): T => {
    while (parent.get(item) !== item) {
      parent.set(item, parent.get(parent.get(item)!)!);
      item = parent.get(item)!;
    }
    return item;
  };
  for (const link of links) {
    const members = link.filter((item) => parent.has(item));
    for (const member of members) parent.set(rootOf(member), rootOf(members[0]));
  }
  const groups = new Map<T, T[]>();
  for (const item of items) pushTo(groups, rootOf(item), item);
  return [...groups.values()];
}
