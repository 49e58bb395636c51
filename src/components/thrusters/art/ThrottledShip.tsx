import type { JSX } from 'preact';
import { clamp } from '../../../lib/geometry/index.ts';
import { formatNumber } from '../../kit/format.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { TRAINER } from '../world/ships.ts';
import { flip } from './ShipArt.tsx';
import { ShipStage } from './ShipStage.tsx';
import { flamesOf } from './thruster-shapes.ts';

/** The trainer, with each throttle written beside its thruster. One below zero is an empty, dashed flame. */
export function ThrottledShip({ throttles }: { throttles: readonly number[] }): JSX.Element {
  const sucked = flamesOf(
    TRAINER,
    throttles.map((throttle) => clamp(-throttle, 0, 1)),
  );
  return (
    <ShipStage ship={TRAINER} throttles={throttles.map((throttle) => clamp(throttle, 0, 1))} extent={[2.8, 2.4]}>
      <Drawing>
        <g class="sucked" transform="scale(1 -1)">
          <path class="plume" d={sucked.plumes} />
        </g>
      </Drawing>
      {TRAINER.thrusters.map((thruster, index) => {
        const throttle = throttles[index];
        const fault = throttle < -0.005 ? 'below zero' : throttle > 1.005 ? 'above full' : null;
        const at = flip({ x: thruster.x + 0.45 * Math.sign(thruster.x), y: thruster.y });
        const anchor = thruster.x < 0 ? 'end' : 'start';
        return (
          <>
            <Label at={at} anchor={anchor} color={fault ? 'ink' : 'orange'}>
              {formatNumber(throttle, 2)}
            </Label>
            {fault && (
              <Label at={at} dy={17} anchor={anchor} class="axis-word">
                {fault}
              </Label>
            )}
          </>
        );
      })}
    </ShipStage>
  );
}
