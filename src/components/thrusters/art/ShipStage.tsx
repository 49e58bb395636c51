import type { ComponentChildren, JSX } from 'preact';
import type { Ship } from '../../../lib/thrusters/index.ts';
import { powerOf } from '../../../lib/thrusters/internal.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { flip, ShipArt } from './ShipArt.tsx';
import { FLAME } from './thruster-shapes.ts';

type Props = {
  ship: Ship;
  /** The default shows every flame at full. */
  throttles?: readonly number[];
  /** Half the width and half the height of the view. */
  extent?: readonly [number, number];
  /** Moves the ship up the view, to make room for long flames. */
  raised?: number;
  /** Numbers go beside the nozzles, or past the flames where nozzles are close together. */
  numbered?: boolean | 'at tips';
  children?: ComponentChildren;
};

/** A ship standing still, nose up, on a faint grid of metres. */
export function ShipStage({
  ship,
  throttles,
  extent: [right, top] = [3.3, 3],
  raised = 0,
  numbered,
  children,
}: Props): JSX.Element {
  const view = { x: -right, y: raised - top, width: 2 * right, height: 2 * top };
  const lines = (from: number, length: number): number[] =>
    Array.from({ length: Math.floor(from + length) - Math.ceil(from) + 1 }, (_, at) => Math.ceil(from) + at);
  const grid = [
    ...lines(view.x, view.width).map((x) => `M${x} ${view.y}v${view.height}`),
    ...lines(view.y, view.height).map((y) => `M${view.x} ${y}h${view.width}`),
  ];
  return (
    <Stage view={view} label="The ship">
      <Drawing>
        <path class="thin" d={grid.join('')} opacity={0.25} />
        <ShipArt ship={ship} throttles={throttles ?? ship.thrusters.map(() => 1)} />
      </Drawing>
      {numbered &&
        ship.thrusters.map((thruster, index) => {
          // Beside the nozzle, on the side away from the hull.
          const [x, y] = [thruster.fy / (powerOf(thruster) || 1), -thruster.fx / (powerOf(thruster) || 1)];
          const past = numbered === 'at tips' ? FLAME.shortest + FLAME.perForce * powerOf(thruster) + 0.2 : 0;
          const away = past ? 0 : x * thruster.x + y * thruster.y < 0 ? -0.45 : 0.45;
          return (
            <Label
              at={flip({ x: thruster.x + away * x + past * y, y: thruster.y + away * y - past * x })}
              anchor="middle"
            >
              {index + 1}
            </Label>
          );
        })}
      {children}
    </Stage>
  );
}
