import { distance, wrapAngle, type Vec2 } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import { poseIn, type Cell } from './cells.ts';
import type { LinkIndex } from './links.ts';
import type { VehicleType } from './traffic-types.ts';

/** A body is taken to be this much larger than it is, so that none brushes another. */
const CLEARANCE = 1.1;
/** About half a second's work. */
const MOST_COMPARISONS = 30_000_000;

/** A rectangle, by its middle, its direction, and half of each side. */
type Box = Vec2 & { cos: number; sin: number; long: number; wide: number };

/** Holds the body wherever it is in the cell, as it both slides and turns. */
function sweptBox(cell: Cell, vehicle: VehicleType): Box {
  const { x, y, heading } = poseIn(cell, cell.length / 2);
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const [dx, dy] = [cell.to.x - x, cell.to.y - y];
  const swing = Math.abs(wrapAngle(cell.to.heading - cell.from.heading)) / 2;
  const [long, wide] = [(CLEARANCE * vehicle.length) / 2, (CLEARANCE * vehicle.width) / 2];
  return {
    x,
    y,
    cos,
    sin,
    long: long + wide * swing + Math.abs(dx * cos + dy * sin),
    wide: wide + long * swing + Math.abs(dy * cos - dx * sin),
  };
}

/** Two rectangles are apart only if there is a gap along one of their four axes. */
function overlap(a: Box, b: Box): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const cos = Math.abs(a.cos * b.cos + a.sin * b.sin);
  const sin = Math.abs(a.cos * b.sin - a.sin * b.cos);
  return (
    Math.abs(dy * a.cos - dx * a.sin) <= a.wide + b.long * sin + b.wide * cos &&
    Math.abs(dx * a.cos + dy * a.sin) <= a.long + b.long * cos + b.wide * sin &&
    Math.abs(dy * b.cos - dx * b.sin) <= b.wide + a.long * sin + a.wide * cos &&
    Math.abs(dx * b.cos + dy * b.sin) <= b.long + a.long * cos + a.wide * sin
  );
}

/** Fills in each cell's conflicts. A grid keeps the comparisons to neighbours. */
export function findConflicts(cells: Cell[], { links }: LinkIndex, vehicle: VehicleType): void {
  const boxes = cells.map((cell) => sweptBox(cell, vehicle));
  const side =
    2 * boxes.reduce((most, { long, wide }) => Math.max(most, Math.hypot(long, wide)), 0);
  const groups = new Map<number | string, number[]>();
  let comparisons = 0;
  function membersOf(key: number | string): readonly number[] {
    const members = groups.get(key) ?? [];
    comparisons += members.length;
    if (comparisons > MOST_COMPARISONS)
      throw new InputError('links are too tangled: too many of them lie on the same ground.');
    return members;
  }
  function join(key: number | string, cell: number): void {
    if (!groups.get(key)?.push(cell)) groups.set(key, [cell]);
  }
  function pair(a: number, b: number): void {
    cells[a].conflicts.push(b);
    cells[b].conflicts.push(a);
  }

  // Rows wrap, which only makes far squares share a list.
  const squareOf = (column: number, row: number): number =>
    ((column & 0x3fff) << 14) | (row & 0x3fff);
  for (const [index, box] of boxes.entries()) {
    const [column, row] = [Math.floor(box.x / side), Math.floor(box.y / side)];
    const { block } = links[cells[index].link];
    for (let near = 0; near < 9; near++) {
      for (const other of membersOf(
        squareOf(column + (near % 3) - 1, row + Math.floor(near / 3) - 1),
      )) {
        const inSameBlock = block !== undefined && block === links[cells[other].link].block;
        if (!inSameBlock && overlap(box, boxes[other])) pair(index, other);
      }
    }
    cells[index].conflicts.push(index);
    join(squareOf(column, row), index);
    if (block === undefined) continue;
    for (const other of membersOf(block)) pair(index, other);
    join(block, index);
  }
}

/** Marks the cells whose only conflicts are with the lane just behind and just ahead. */
export function findWaitingPlaces(
  cells: Cell[],
  { links, next }: LinkIndex,
  firsts: readonly number[],
  vehicle: VehicleType,
): void {
  const nearby = 1.8 * Math.hypot(vehicle.length, vehicle.width);
  const mustStayClear = ({ link }: Cell): boolean =>
    links[link].kind !== 'lane' || links[link].block !== undefined;

  /** The cells that can be reached within `nearby`. */
  function downstream(start: number): Set<number> {
    const reached = new Set([start]);
    const gone = [0];
    let visit = 0;
    for (const cell of reached) {
      const { link, length } = cells[cell];
      const further = gone[visit++] + length;
      if (further > nearby) continue;
      for (const after of cell + 1 < firsts[link + 1]
        ? [cell + 1]
        : next[link].map((one) => firsts[one])) {
        if (!reached.has(after)) gone.push(further);
        reached.add(after);
      }
    }
    return reached;
  }
  const known: (Set<number> | undefined)[] = [];
  function leadsTo(from: number, to: number): boolean {
    const { link, length } = cells[from];
    if (link === cells[to].link && Math.abs(to - from) * length <= nearby) return true;
    return (known[from] ??= downstream(from)).has(to);
  }

  for (const [index, cell] of cells.entries()) {
    const overhangs = (other: Cell): boolean =>
      mustStayClear(other) &&
      Math.min(distance(cell.to, other.from), distance(cell.from, other.to)) <
        0.55 * vehicle.length;
    cell.canWait =
      !mustStayClear(cell) &&
      cell.conflicts.every(
        (other) => !overhangs(cells[other]) && (leadsTo(index, other) || leadsTo(other, index)),
      );
  }
}
