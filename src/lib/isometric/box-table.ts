import { clamp, largestCoordinate, magnitude, minus } from '../geometry/index.ts';
import { withRoom } from './grow.ts';
import { SPAN_SIZE } from './screen-tree.ts';
import type { Actor, Box } from './shapes.ts';

/** A row is min x, y, z, then max x, y, z. */
const ROW = 6;
/**
 * Coordinates closer than this share of the largest one count as equal, so that 0.1 + 0.2 touches
 * 0.3 and causes no cut. It is at least 16 times a double's own rounding.
 */
const ROUNDING = 2 ** -48;

/** Boxes and their pieces, in typed arrays. An axis is 0, 1 or 2. */
export class BoxTable {
  count = 0;
  slack = 0;
  /** The index that each row's piece reports. */
  owners: Int32Array;
  /** The owners that are cylinders inside their boxes. */
  cylinders: Map<number, Actor> = new Map();
  private corners: Float64Array;

  constructor(capacity: number) {
    this.corners = new Float64Array(ROW * capacity);
    this.owners = new Int32Array(capacity);
  }

  static of(boxes: readonly Box[]): BoxTable {
    const table = new BoxTable(boxes.length);
    boxes.forEach((box, index) => table.add(box, index));
    return table;
  }

  add({ min, max }: Box, owner: number): number {
    const at = ROW * this.addRow(owner);
    const { corners } = this;
    corners[at] = min.x;
    corners[at + 1] = min.y;
    corners[at + 2] = min.z;
    corners[at + 3] = max.x;
    corners[at + 4] = max.y;
    corners[at + 5] = max.z;
    this.slack = Math.max(
      this.slack,
      ROUNDING * largestCoordinate(min),
      ROUNDING * largestCoordinate(max),
    );
    return this.count - 1;
  }

  /** Adds the part of a row on one side of a plane, as a new row. */
  addPart(row: number, side: 'back' | 'front', axis: number, plane: number): number {
    const part = this.addRow(this.owners[row]);
    const { corners } = this;
    for (let at = 0; at < ROW; at++) corners[ROW * part + at] = corners[ROW * row + at];
    corners[ROW * part + axis + (side === 'back' ? 3 : 0)] = plane;
    return part;
  }

  dropLast(): void {
    this.count--;
  }

  min(row: number, axis: number): number {
    return this.corners[ROW * row + axis];
  }

  max(row: number, axis: number): number {
    return this.corners[ROW * row + 3 + axis];
  }

  boxAt(row: number): Box {
    return {
      min: { x: this.min(row, 0), y: this.min(row, 1), z: this.min(row, 2) },
      max: { x: this.max(row, 0), y: this.max(row, 1), z: this.max(row, 2) },
    };
  }

  /** The spans of some rows, as a ScreenTree takes them. */
  spans(from = 0, to: number = this.count): Float64Array {
    const spans = new Float64Array(SPAN_SIZE * (to - from));
    for (let row = from, at = 0; row < to; row++, at += SPAN_SIZE) {
      for (let ruler = 0; ruler < 3; ruler++) {
        spans[at + ruler] = this.low(row, ruler);
        spans[at + ruler + 3] = this.high(row, ruler);
      }
    }
    return spans;
  }

  isFlat(row: number): boolean {
    return this.thickAxes(row) < 3;
  }

  hasArea(row: number): boolean {
    return this.thickAxes(row) > 1;
  }

  isCylinder(row: number): boolean {
    return this.cylinders.has(this.owners[row]);
  }

  /** Whether a is inside b's outline, and sticks out of it on no axis. */
  isWithinAndBehind(a: number, b: number): boolean {
    for (let axis = 0; axis < 3; axis++) {
      if (this.max(a, axis) > this.max(b, axis)) return false;
      if (this.low(a, axis) < this.low(b, axis)) return false;
      if (this.high(a, axis) > this.high(b, axis)) return false;
    }
    return true;
  }

  /** In the world. Touching does not count. */
  intersect(a: number, b: number): boolean {
    for (let axis = 0; axis < 3; axis++) {
      if (this.max(a, axis) - this.slack <= this.min(b, axis)) return false;
      if (this.max(b, axis) - this.slack <= this.min(a, axis)) return false;
    }
    return true;
  }

  /** On screen. Touching does not count. */
  overlap(a: number, b: number): boolean {
    for (let ruler = 0; ruler < 3; ruler++) {
      if (this.low(a, ruler) >= this.high(b, ruler)) return false;
      if (this.low(b, ruler) >= this.high(a, ruler)) return false;
    }
    return true;
  }

  /** Of two rows that overlap on screen, whether a hides any of b. */
  hides(a: number, b: number): boolean {
    let sticksOut = false;
    for (let axis = 0; axis < 3; axis++) {
      const reach = this.max(a, axis) - this.slack;
      if (reach <= this.min(b, axis)) return false;
      if (reach > this.max(b, axis)) sticksOut = true;
    }
    return this.cylinders.size > 0 ? (this.standsNearer(a, b) ?? sticksOut) : sticksOut;
  }

  /**
   * A cylinder can be clear of something that its box runs into. Then the gap between their
   * footprints decides. Two cylinders go by their centres even if they intersect, so a mob has one
   * order and needs no cuts. Null leaves it to the boxes.
   */
  private standsNearer(a: number, b: number): boolean | null {
    const roundA = this.cylinders.get(this.owners[a]);
    const roundB = this.cylinders.get(this.owners[b]);
    const centre = (roundA ?? roundB)?.position;
    if (!centre || this.min(a, 2) >= this.max(b, 2) - this.slack) return null;
    const nearestIn = (row: number) => ({
      x: clamp(centre.x, this.min(row, 0), this.max(row, 0)),
      y: clamp(centre.y, this.min(row, 1), this.max(row, 1)),
    });
    const [p, q] = [roundA?.position ?? nearestIn(a), roundB?.position ?? nearestIn(b)];
    const radii = (roundA?.radius ?? 0) + (roundB?.radius ?? 0);
    if (!(roundA && roundB) && magnitude(minus(p, q)) < radii - this.slack) return null;
    return p.x + p.y > q.x + q.y;
  }

  private thickAxes(row: number): number {
    let thick = 0;
    for (let axis = 0; axis < 3; axis++) if (this.min(row, axis) < this.max(row, axis)) thick++;
    return thick;
  }

  private low(row: number, ruler: number): number {
    return this.min(row, ruler) - this.max(row, (ruler + 1) % 3) + this.slack;
  }

  private high(row: number, ruler: number): number {
    return this.max(row, ruler) - this.min(row, (ruler + 1) % 3) - this.slack;
  }

  private addRow(owner: number): number {
    if (this.count === this.owners.length) {
      this.owners = withRoom(this.owners, this.count + 1);
      this.corners = withRoom(this.corners, ROW * this.owners.length);
    }
    this.owners[this.count] = owner;
    return this.count++;
  }
}
