import { InputError } from '../input-error.ts';

const MOST_PAIRS = 20_000_000;
const SAMPLES = 63;
/** A cell is this many times a typical box's side: fewer entries, against more tests in each. */
const CELL_SIDES = 2.5;
/** A box that spans more cells than this, either way, goes to a coarser grid. */
const WIDEST = 4;
/** A look in one cell costs about as much as this many tests of two boxes. */
const TESTS_A_LOOK = 4;
/** A small box looks in about this many cells of the coarser grids. */
const LOOKS_A_MEMBER = 3;

export class PairList {
  private items = new Uint32Array(1024);
  private length = 0;

  clear(): void {
    this.length = 0;
  }

  add(a: number, b: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = Math.min(a, b);
    this.items[this.length++] = Math.max(a, b);
  }

  copy(): Uint32Array {
    return this.items.slice(0, this.length);
  }

  private grow(): void {
    if (this.length >= 2 * MOST_PAIRS)
      throw new InputError(
        `boxes has more than ${MOST_PAIRS} overlapping pairs, which is the limit.`,
      );
    const larger = new Uint32Array(Math.min(4 * this.length, 2 * MOST_PAIRS));
    larger.set(this.items);
    this.items = larger;
  }
}

/** All four tests at once, since a branch on each would be guessed wrong half the time. */
function touch(boxes: Float64Array, a: number, b: number): number {
  return (
    Number(boxes[4 * a] <= boxes[4 * b + 2]) &
    Number(boxes[4 * b] <= boxes[4 * a + 2]) &
    Number(boxes[4 * a + 1] <= boxes[4 * b + 3]) &
    Number(boxes[4 * b + 1] <= boxes[4 * a + 3])
  );
}

/**
 * An endless grid, wrapped round a table of buckets. Each bucket is a linked list of entries.
 *
 * Cell (column, row) goes in bucket column + row × stride. The stride keeps the cells of any one box
 * in different buckets, so a pair is met exactly once in the bucket of its first shared cell.
 */
export class HashedGrid {
  private perUnit = 1;
  private mask = 0;
  private stride = 0;
  private heads = new Int32Array(0);
  /** Three numbers an entry, from entry 1: its box, the entry before it in its bucket, and that bucket. */
  private entries = new Int32Array(0);
  private end = 0;
  private members = new Int32Array(0);
  private memberCount = 0;
  private readonly sample = new Float64Array(SAMPLES);

  /** Takes in the listed boxes that fit. It moves the rest to the front of the list, and tells how many those are. */
  fill(boxes: Float64Array, list: Int32Array, count: number): number {
    this.resize(boxes, list, count);
    const { perUnit, mask, stride, heads, members } = this;
    let { entries } = this;
    let [end, left, fitted] = [3, 0, 0];
    for (let at = 0; at < count; at++) {
      const box = list[at];
      const column = Math.floor(boxes[4 * box] * perUnit);
      const row = Math.floor(boxes[4 * box + 1] * perUnit);
      const across = Math.floor(boxes[4 * box + 2] * perUnit) - column;
      const down = Math.floor(boxes[4 * box + 3] * perUnit) - row;
      if (across >= WIDEST || down >= WIDEST) {
        list[left++] = box;
        continue;
      }
      members[fitted++] = box;
      if (end + 3 * WIDEST * WIDEST > entries.length) {
        this.entries = new Int32Array(2 * entries.length);
        this.entries.set(entries);
        ({ entries } = this);
      }
      const first = this.bucketOf(column, row);
      for (let y = 0; y <= down; y++) {
        for (let x = 0; x <= across; x++, end += 3) {
          const bucket = (first + x + y * stride) & mask;
          entries[end] = box;
          entries[end + 1] = heads[bucket];
          entries[end + 2] = bucket;
          heads[bucket] = end;
        }
      }
    }
    this.end = end;
    this.memberCount = fitted;
    return left;
  }

  pairWithin(boxes: Float64Array, found: PairList): void {
    const { entries, end } = this;
    for (let entry = 3; entry < end; entry += 3) {
      const a = entries[entry];
      for (let other = entries[entry + 1]; other > 0; other = entries[other + 1]) {
        const b = entries[other];
        if (
          touch(boxes, a, b) &&
          this.bucketOf(this.firstShared(boxes, a, b, 0), this.firstShared(boxes, a, b, 1)) ===
            entries[entry + 2]
        )
          found.add(a, b);
      }
    }
  }

  /** Whether the listed boxes can look in this grid for less than it would cost its members to look in theirs. */
  canAfford(boxes: Float64Array, list: Int32Array, count: number): boolean {
    const { perUnit, memberCount } = this;
    let looks = 0;
    for (let at = 0; at < count; at++) {
      const box = 4 * list[at];
      const across = (boxes[box + 2] - boxes[box]) * perUnit + 1;
      const down = (boxes[box + 3] - boxes[box + 1]) * perUnit + 1;
      looks += Math.min(across * down, memberCount / TESTS_A_LOOK);
    }
    return looks <= LOOKS_A_MEMBER * memberCount;
  }

  /** Writes its members into a list from `start` on, and tells where they end. */
  listMembers(list: Int32Array, start: number): number {
    list.set(this.members.subarray(0, this.memberCount), start);
    return start + this.memberCount;
  }

  /** Pairs a box from outside with the members: by its cells, or one by one if that is less work. */
  pairWith(boxes: Float64Array, visitor: number, found: PairList): void {
    const { entries, heads, members, memberCount, perUnit } = this;
    const left = Math.floor(boxes[4 * visitor] * perUnit);
    const top = Math.floor(boxes[4 * visitor + 1] * perUnit);
    const right = Math.floor(boxes[4 * visitor + 2] * perUnit);
    const bottom = Math.floor(boxes[4 * visitor + 3] * perUnit);
    if (
      TESTS_A_LOOK * (right - left + 1) * (bottom - top + 1) > memberCount ||
      Math.max(-left, -top, right, bottom) > 2 ** 52
    ) {
      for (let at = 0; at < memberCount; at++)
        if (touch(boxes, visitor, members[at])) found.add(visitor, members[at]);
      return;
    }
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (
          let entry = heads[this.bucketOf(column, row)];
          entry > 0;
          entry = entries[entry + 1]
        ) {
          const b = entries[entry];
          if (
            touch(boxes, visitor, b) &&
            this.firstShared(boxes, visitor, b, 0) === column &&
            this.firstShared(boxes, visitor, b, 1) === row
          )
            found.add(visitor, b);
        }
      }
    }
  }

  private bucketOf(column: number, row: number): number {
    return ((column | 0) + Math.imul(row | 0, this.stride)) & this.mask;
  }

  private firstShared(boxes: Float64Array, a: number, b: number, axis: number): number {
    return Math.floor(Math.max(boxes[4 * a + axis], boxes[4 * b + axis]) * this.perUnit);
  }

  /** Sizes the cells from a sample, so that most of the boxes fit. */
  private resize(boxes: Float64Array, list: Int32Array, count: number): void {
    const { sample } = this;
    for (let at = 0; at < SAMPLES; at++) {
      const box = 4 * list[Math.floor(((at * 0.618034) % 1) * count)];
      // Even a point has a size: what rounding does to it. That also keeps cell numbers exact.
      const grain = 2 ** -40 * Math.max(Math.abs(boxes[box]), Math.abs(boxes[box + 1]), 1e-200);
      sample[at] = Math.max(
        boxes[box + 2] - boxes[box],
        boxes[box + 3] - boxes[box + 1],
        grain,
      );
    }
    this.perUnit = 1 / (CELL_SIDES * sample.sort()[Math.floor(0.6 * SAMPLES)]);
    const buckets = 2 ** Math.max(8, Math.ceil(Math.log2(4 * count)));
    this.mask = buckets - 1;
    this.stride = Math.round(buckets * 0.381966) | 1;
    if (this.heads.length < buckets) this.heads = new Int32Array(buckets);
    else this.heads.fill(0, 0, buckets);
    if (this.members.length < count) this.members = new Int32Array(count);
    if (this.entries.length === 0) this.entries = new Int32Array(1024);
  }
}
