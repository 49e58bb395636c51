import type { JSX } from 'preact';
import { scale, type Vec2 } from '../../../lib/geometry/index.ts';
import type { Wrench } from '../../../lib/thrusters/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { paint, type Color } from '../../kit/palette.ts';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { dotsText } from '../../kit/stage/dots-text.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import { Pin } from '../../kit/stage/Stage.tsx';
import { flip } from './ShipArt.tsx';
import './ships.css';

export function Region({
  points,
  color,
  outline,
}: {
  points: readonly Vec2[];
  color: Color;
  outline?: boolean;
}): JSX.Element {
  const d = points.length > 0 ? `${polyline(points)}Z` : '';
  return <path class={outline ? 'region outline' : 'region'} d={d} style={{ color: paint(color) }} />;
}

/** Many dots as one path. `size` is in pixels. */
export function Specks({
  points,
  color,
  size = 3,
}: {
  points: readonly Vec2[];
  color: Color;
  size?: number;
}): JSX.Element {
  return <path class="specks" d={dotsText(points)} stroke-width={size} style={{ color: paint(color) }} />;
}

/** The usual quartered circle. */
export function CenterOfMass({ at = { x: 0, y: 0 } }: { at?: Vec2 }): JSX.Element {
  return (
    <Pin at={flip(at)}>
      <circle r={7} fill="#fff" stroke="#222" stroke-width={1.5} />
      <path d="M0 0V-7A7 7 0 0 1 7 0ZV7A7 7 0 0 1-7 0Z" fill="#222" />
    </Pin>
  );
}

/** A force as an arrow from the origin, and a torque as an arc round it. */
export function WrenchMarks({
  wrench: [fx, fy, torque],
  perNewton = 0.5,
}: {
  wrench: Wrench;
  perNewton?: number;
}): JSX.Element {
  const sweep = torque * 0.6;
  function onArc(share: number): Vec2 {
    // An arc of more than a turn winds inward, so that it never lies on itself.
    const radius = 1.65 * 0.96 ** Math.max(0, Math.abs(sweep * share) - 4);
    return { x: -radius * Math.sin(sweep * share), y: -radius * Math.cos(sweep * share) };
  }
  const steps = Math.max(24, Math.ceil(6 * Math.abs(sweep)));
  const arc = Array.from({ length: steps + 1 }, (_, step) => onArc(step / steps));
  const neck = Math.max(0, 1 - 0.14 / Math.abs(sweep));
  return (
    <g class="wrench">
      <Arrow from={{ x: 0, y: 0 }} to={flip(scale({ x: fx, y: fy }, perNewton))} head={0.22} color="blue" />
      {Math.abs(torque) > 0.02 && (
        <>
          <path class="curve" d={polyline(arc.slice(0, -1))} stroke={paint('red')} />
          <Arrow from={onArc(neck)} to={onArc(1)} head={0.22} color="red" />
        </>
      )}
    </g>
  );
}

export function WrenchReadouts({ wrench: [fx, fy, torque] }: { wrench: Wrench }): JSX.Element {
  return (
    <Readouts>
      <Readout label="Sideways force" color="blue">
        {formatNumber(fx, 2)}
      </Readout>
      <Readout label="Forward force" color="blue">
        {formatNumber(fy, 2)}
      </Readout>
      <Readout label="Torque" color="red">
        {formatNumber(torque, 2)}
      </Readout>
    </Readouts>
  );
}
