/** The same array if it is long enough, or else a longer copy. */
export function withRoom<List extends Int32Array | Float64Array>(
  list: List,
  length: number,
): List {
  if (length <= list.length) return list;
  const Kind = list.constructor as new (length: number) => List;
  const longer = new Kind(Math.max(length, 2 * list.length));
  longer.set(list);
  return longer;
}
