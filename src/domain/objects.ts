/**
 * `{ ...base, ...more }`, for code that every turn runs. Where a leading spread gains a field, Node 20 makes a new
 * hidden class for each such object, which is slow to build, slows whatever reads it and fills the old heap.
 */
export function extended<Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  return Object.assign({}, base, more);
}

/** A deep copy of data that JSON could hold. It is several times quicker than `structuredClone`. */
export function copyOf<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(copyOf) as Data;
  const copy = { ...data };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}
