// Right answers by routes that share nothing with the library's solver or its envelope.
import { crossTriple, dotTriple } from '../../lib/geometry/index.ts';
import { createRandom } from '../../lib/random/index.ts';
import type { Thruster, Wrench } from '../../lib/thrusters/index.ts';

export const columnsOf = (thrusters: readonly Thruster[]): Wrench[] =>
  thrusters.map(({ x, y, fx, fy }) => [fx, fy, x * fy - y * fx]);

/** Thrusters at random places, pointing all ways. */
export function randomThrusters(count: number, seed: number): Thruster[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, index) => {
    const [aim, power] = [(2 * Math.PI * (index + random())) / count, 0.5 + 2 * random()];
    return { x: 4 * random() - 2, y: 4 * random() - 2, fx: power * Math.cos(aim), fy: power * Math.sin(aim) };
  });
}

/** The nearest of the planes that bound the envelope. The columns must be in general position. */
export function reachesByPlanes(thrusters: readonly Thruster[], directions: readonly Wrench[]): number[] {
  const columns = columnsOf(thrusters);
  const reaches = directions.map(() => Infinity);
  for (const a of columns) {
    for (const b of columns) {
      if (a === b) continue;
      const normal = crossTriple(a, b);
      const offset = columns.reduce((sum, column) => sum + Math.max(0, dotTriple(column, normal)), 0);
      for (const [index, direction] of directions.entries()) {
        const toward = dotTriple(direction, normal);
        if (toward > 0) reaches[index] = Math.min(reaches[index], offset / toward);
      }
    }
  }
  return reaches;
}

/** A zonotope is tiled by one slanted box for each three of its columns. */
export function volumeByBoxes(thrusters: readonly Thruster[]): number {
  const columns = columnsOf(thrusters);
  let volume = 0;
  for (let i = 0; i < columns.length; i++) {
    for (let j = 0; j < i; j++) {
      for (let k = 0; k < j; k++) volume += Math.abs(dotTriple(crossTriple(columns[i], columns[j]), columns[k]));
    }
  }
  return volume;
}
