/**
 * The lower half of a symmetric matrix. Each row is kept from its first entry that is not zero
 * up to the diagonal, and entry (i, j) is `values[start[i] + j]`.
 *
 *     x
 *     x x
 *     . x x        first = [0, 0, 1, 1, 3]
 *     . x 0 x
 *     . . . x x
 */
export type Envelope = { first: Int32Array; start: Int32Array; values: Float64Array };

export function createEnvelope(first: ArrayLike<number>): Envelope {
  const start = new Int32Array(first.length);
  let used = 0;
  for (let row = 0; row < first.length; row++) {
    start[row] = used - first[row];
    used += row - first[row] + 1;
  }
  return { first: Int32Array.from(first), start, values: new Float64Array(used) };
}

/** Zeros, in the same shape. */
export function blankLike({ first, start, values }: Envelope): Envelope {
  return { first, start, values: new Float64Array(values.length) };
}

export function entryOf({ first, start, values }: Envelope, i: number, j: number): number {
  const [row, column] = i < j ? [j, i] : [i, j];
  return column < first[row] ? 0 : values[start[row] + column];
}

export function toRows(matrix: Envelope): number[][] {
  return Array.from(matrix.first, (_, i) =>
    Array.from(matrix.first, (_, j) => entryOf(matrix, i, j)),
  );
}

export function multiply(
  { first, start, values }: Envelope,
  vector: Float64Array,
): Float64Array {
  const product = new Float64Array(vector.length);
  for (let i = 0; i < vector.length; i++) {
    const row = start[i];
    const own = vector[i];
    let sum = values[row + i] * own;
    for (let j = first[i]; j < i; j++) {
      sum += values[row + j] * vector[j];
      product[j] += values[row + j] * own;
    }
    product[i] = sum;
  }
  return product;
}
