import type { Drag } from '../../../lib/thrusters/index.ts';
import { dragCurve, type DragCurve } from '../../../lib/thrusters/internal.ts';
import type { CellExports } from '../../kit/cell/cell-definition.ts';
import { readerFunction } from '../../kit/cell/reader-function.ts';
import { stopFrom } from '../world/drags.ts';

export const RUN = { burn: 3, seconds: 8 };

export type DragTrial = { curve: DragCurve; fastest: number; stop: ReturnType<typeof stopFrom> };

export function drive(exports: CellExports, { thrust }: { thrust: number }): DragTrial {
  const drag = readerFunction<[number], number>(exports, 'drag', {
    expected: 'a finite number that is 0 or more',
    accepts: (result): result is number => typeof result === 'number' && Number.isFinite(result) && result >= 0,
  });
  return tryDrag(drag, thrust);
}

export function tryDrag(drag: Drag, thrust: number): DragTrial {
  const curve = dragCurve(drag, { ...RUN, thrust });
  const fastest = Math.max(...curve.map(({ speed }) => speed));
  return { curve, fastest, stop: stopFrom(drag, fastest) };
}
