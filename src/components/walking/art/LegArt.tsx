import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { round } from '../../kit/format.ts';
import { paint, type Color } from '../../kit/palette.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { pathOf, place, read } from './units.ts';
import './walking.css';

export const ORIGIN: Vec2 = { x: 0, y: 0 };
export const POINT = { x: numberFrom(-3, 3), y: numberFrom(-3, 3) };

type Props = { joint: Vec2; end: Vec2; color?: Color; faint?: boolean };

/** Two bare bones from the origin. */
export function LegArt({ joint, end, color = 'ink', faint }: Props): JSX.Element {
  return (
    <g stroke={paint(color)} opacity={faint ? 0.22 : undefined}>
      <path class="bone" d={pathOf([ORIGIN, joint, end])} />
      {[ORIGIN, joint, end].map(place).map(({ x, y }) => (
        <circle class="hinge" cx={round(x)} cy={round(y)} r={3.4} />
      ))}
    </g>
  );
}

export function TargetHandle({ at, onMove }: { at: Vec2; onMove: (target: Vec2) => void }): JSX.Element {
  return <Handle name="Target" at={place(at)} color="violet" step={4} onMove={(point) => onMove(read(point))} />;
}

/** An arc about a point, between two angles from straight down. */
export function AngleArc({
  at,
  from,
  to,
  color,
  radius = 0.18,
}: {
  at: Vec2;
  from: number;
  to: number;
  color: Color;
  radius?: number;
}): JSX.Element {
  const rim = Array.from({ length: 25 }, (_, step) => from + ((to - from) * step) / 24).map((angle) => ({
    x: at.x + radius * Math.sin(angle),
    y: at.y - radius * Math.cos(angle),
  }));
  return <path d={`${pathOf([at, ...rim])}Z`} fill={paint(color)} opacity={0.3} />;
}
