// These figures are drawn in the library's own coordinates, about 100 units wide, with y down.
import type { JSX } from 'preact';
import type { Circle, Wall } from '../../../lib/collisions/index.ts';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { plus } from '../../../lib/geometry/index.ts';
import { round } from '../../kit/format.ts';
import { paint, type Color } from '../../kit/palette.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { numberFrom } from '../../kit/state/fields.ts';
import './collisions.css';

export const PLACE = { x: numberFrom(-100, 200), y: numberFrom(-100, 200) };

export function BallArt({ center, radius, color, faint }: Circle & { color?: Color; faint?: boolean }): JSX.Element {
  const [cx, cy] = [round(center.x), round(center.y)];
  if (faint)
    return <circle class="ball-trace" cx={cx} cy={cy} r={radius} style={{ color: paint(color ?? 'orange') }} />;
  return (
    <g>
      <circle cx={cx} cy={cy} r={radius} fill="#d9691a" />
      <circle cx={round(cx - 0.12 * radius)} cy={round(cy - 0.14 * radius)} r={round(0.8 * radius)} fill="#f59338" />
      <circle cx={round(cx - 0.35 * radius)} cy={round(cy - 0.4 * radius)} r={round(0.22 * radius)} fill="#ffe3bd" />
    </g>
  );
}

export function WallArt({ walls, color = 'ink' }: { walls: readonly Wall[]; color?: Color }): JSX.Element {
  return <path class="wall-line" d={walls.map(({ a, b }) => polyline([a, b])).join('')} stroke={paint(color)} />;
}

/** All that lies behind the line through `at` with this normal. */
export function Slab({ at, normal }: { at: Vec2; normal: Vec2 }): JSX.Element {
  const [a, b] = [-300, 300].map((far) => plus(at, { x: -normal.y, y: normal.x }, far));
  return (
    <>
      <path class="solid-ground" d={`${polyline([a, b, plus(b, normal, -300), plus(a, normal, -300)])}Z`} />
      <WallArt walls={[{ a, b }]} />
    </>
  );
}

export function Line({
  points,
  color,
  dashed,
}: {
  points: readonly Vec2[];
  color: Color;
  dashed?: boolean;
}): JSX.Element {
  return <path class={dashed ? 'curve dashed' : 'curve'} d={polyline(points)} stroke={paint(color)} />;
}

/** A handle that keeps to quarters of a unit, so that links stay short. */
export function PointHandle({
  onMove,
  ...props
}: {
  name: string;
  at: Vec2;
  color: Color;
  onMove: (point: Vec2) => void;
}): JSX.Element {
  return (
    <Handle {...props} onMove={({ x, y }) => onMove({ x: Math.round(4 * x) / 4 + 0, y: Math.round(4 * y) / 4 + 0 })} />
  );
}
