import { AXES, dotTriple, magnitudeTriple, scaleTriple } from '../geometry/index.ts';
import type { Allocator } from './allocator.ts';
import type { Keys } from './flight-types.ts';
import type { Wrench } from './matrix.ts';

/** For each part of a wrench, the most that the ship can give of it alone: the negative way, then the positive. */
export type KeyReach = (readonly [number, number])[];

export function keyReach(allocator: Allocator): KeyReach {
  return AXES.map((axis) => [
    allocator.maximize(scaleTriple(axis, -1)).reach,
    allocator.maximize(axis).reach,
  ]);
}

/** Each key asks for its own best, so that keys held together each get the same share of it. */
export function keyDirection(
  reach: KeyReach,
  { right = 0, forward = 0, turn = 0 }: Keys,
): Wrench {
  const part = (key: number, axis: number): number => key * reach[axis][Number(key > 0)];
  return [part(right, 0), part(forward, 1), part(turn, 2)];
}

/** Turns keys into throttles. */
export function createKeyboard(
  allocator: Allocator,
  columns: readonly Wrench[],
  tryAnyway: boolean,
): (keys: Keys) => number[] {
  const reach = keyReach(allocator);
  // A key that does nothing alone may still work beside another, as turning does on two rear engines.
  const hoped = reach.map((pair, axis) => {
    const atAll = (sign: number): number =>
      columns.reduce((sum, column) => sum + Math.max(0, sign * column[axis]), 0);
    return [pair[0] || atAll(-1), pair[1] || atAll(1)] as const;
  });
  return (keys) => {
    const [wish, possible] = [keyDirection(hoped, keys), keyDirection(reach, keys)];
    const together = allocator.allocate(wish);
    if (magnitudeTriple(together.achieved) > 0) return together.throttles;
    if (magnitudeTriple(possible) > 0 || !tryAnyway)
      return allocator.allocate(possible).throttles;
    const pressed: Wrench = [keys.right ?? 0, keys.forward ?? 0, keys.turn ?? 0];
    const strength = Math.max(...pressed.map(Math.abs));
    return columns.map((column) =>
      dotTriple(column, pressed) > 1e-9 * magnitudeTriple(column) ? strength : 0,
    );
  };
}
