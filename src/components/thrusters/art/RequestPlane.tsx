import type { JSX } from 'preact';

import type { Vec2 } from '../../../lib/geometry/index.ts';
import { envelope, type Wrench } from '../../../lib/thrusters/index.ts';
import { dropAxis, sliceOf } from '../../../lib/thrusters/internal.ts';
import { formatNumber } from '../../kit/format.ts';
import { Dot } from '../../kit/plot/live-marks.tsx';
import { Handle } from '../../kit/stage/Handle.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import { TRAINER } from '../world/ships.ts';
import { Region } from './marks.tsx';
import { PlaneStage } from './PlaneStage.tsx';

/** A wish for forward force and torque, with no sideways force. */
export type Request = { forward: number; torque: number };
export const REQUEST = { forward: numberFrom(-8, 8), torque: numberFrom(-8, 8) };
export const wrenchFor = ({ forward, torque }: Request): Wrench => [0, forward, torque];

export const possible = sliceOf(envelope(TRAINER.thrusters), 0);

type Props = {
  request: Request;
  achieved: Wrench;
  /** An outline round all that the allocator ever gives. */
  reached?: readonly Vec2[];
  /** Too small for words. */
  small?: boolean;
  onChange: (request: Request) => void;
};

/** A request to drag over all that the trainer can do, and what an allocator made of it. */
export function RequestPlane({ request, achieved, reached, small, onChange }: Props): JSX.Element {
  const tenths = (value: number): number => Math.round(value * 10) / 10 + 0;
  const text = `forward ${formatNumber(request.forward, 1)}, torque ${formatNumber(request.torque, 1)}`;
  return (
    <PlaneStage axis={0} aspect={1.15} worded={!small}>
      {({ place, read }) => {
        const [wanted, got] = [wrenchFor(request), achieved].map((wrench) => place(dropAxis(wrench, 0)));
        const move = (point: Vec2): void => onChange({ forward: tenths(read(point).x), torque: tenths(read(point).y) });
        return (
          <>
            <Drawing>
              <Region points={possible.map(place)} color="teal" />
              {reached && <Region points={reached.map(place)} color="orange" outline />}
              <path class="curve dashed" d={polyline([wanted, got])} stroke="var(--ink)" />
            </Drawing>
            <Handle name="Request" at={wanted} color="violet" step={2.7} text={text} onMove={move} />
            <g pointer-events="none">
              <Dot at={got} color="orange" />
            </g>
          </>
        );
      }}
    </PlaneStage>
  );
}
