/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, getKey: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = getKey(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function getOrCreate<Key, Value>(
  map: Pick<Map<Key, Value>, 'has' | 'get'> & { set(key: Key, value: Value): unknown },
  key: Key,
  create: () => Value,
): Value {
  let value = map.get(key);
  if (value === undefined && !map.has(key)) map.set(key, (value = create()));
  return value as Value;
}

/** The number of items at the start of a sorted list that `isBefore` accepts, by binary search. */
export function countBefore<Item>(sorted: readonly Item[], isBefore: (item: Item) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(sorted[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The words of a list that is written with blanks between them. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** `compute`, run once for each object. The answer lives as long as the object does. */
export function memoize<Key extends object, Answer>(compute: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined && !answers.has(key)) answers.set(key, (answer = compute(key)));
    return answer as Answer;
  };
}

/** A copy of plain data that shares no memory with it. In V8 a substring keeps the whole of its original alive. */
export function detach<Data extends string | object>(data: Data): Data {
  // V8 copies a joined string when it is first cut, which is several times quicker than JSON.
  return (typeof data === 'string' ? ` ${data}`.slice(1) : JSON.parse(JSON.stringify(data))) as Data;
}
