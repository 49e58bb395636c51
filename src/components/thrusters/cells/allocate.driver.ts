import { plusTriple, magnitudeTriple, scaleTriple } from '../../../lib/geometry/index.ts';
import { createAllocator, wrenchOf, type Wrench } from '../../../lib/thrusters/index.ts';
import { columnOf } from '../../../lib/thrusters/internal.ts';
import type { CellExports } from '../../kit/cell/cell-definition.ts';
import { readerFunction } from '../../kit/cell/reader-function.ts';
import { TRAINER } from '../world/ships.ts';

/** `meanMiss` is over 24 requests that the ship can meet, as a share of their size. */
export type AllocatorTrial = { throttles: number[]; achieved: Wrench; meanMiss: number };

const { thrusters } = TRAINER;
const exact = createAllocator(thrusters);
const EXAM = Array.from({ length: 24 }, (_, index) => {
  const direction: Wrench = [0, Math.cos((index * Math.PI) / 12), Math.sin((index * Math.PI) / 12)];
  return scaleTriple(direction, 0.8 * exact.maximize(direction).reach);
});

export function drive(exports: CellExports, { forward, torque }: { forward: number; torque: number }): AllocatorTrial {
  const allocate = readerFunction<[Wrench[], Wrench], number[]>(exports, 'allocate', {
    expected: `an array of ${thrusters.length} numbers from 0 to 1`,
    accepts: (result): result is number[] =>
      Array.isArray(result) &&
      result.length === thrusters.length &&
      Array.from(result).every((value) => typeof value === 'number' && value >= 0 && value <= 1),
  });
  const ask = (wanted: Wrench): number[] => [...allocate(thrusters.map(columnOf), [...wanted])];
  const throttles = ask([0, forward, torque]);
  const misses = EXAM.map(
    (wanted) => magnitudeTriple(plusTriple(wrenchOf(thrusters, ask(wanted)), wanted, -1)) / magnitudeTriple(wanted),
  );
  return {
    throttles,
    achieved: wrenchOf(thrusters, throttles),
    meanMiss: misses.reduce((sum, miss) => sum + miss) / EXAM.length,
  };
}
