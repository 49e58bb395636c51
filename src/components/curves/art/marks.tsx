import type { JSX } from 'preact';
import { svgPath, type Bezier } from '../../../lib/curves/index.ts';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { round } from '../../kit/format.ts';
import { paint, type Color } from '../../kit/palette.ts';
import './curves.css';

export const pathText = (path: readonly Bezier[]): string => svgPath(path, { decimals: 2 });

type LineProps = { path: readonly Bezier[]; color: Color; look?: 'thin' | 'broad' | 'dashed' | 'faint' };

export function Line({ path, color, look }: LineProps): JSX.Element {
  return <path class={look ? `curve curve-${look}` : 'curve'} d={pathText(path)} stroke={paint(color)} />;
}

/** Dots that keep their size in pixels, in one element however many there are. */
export function Dots({
  points,
  color,
  small,
}: {
  points: readonly Vec2[];
  color: Color;
  small?: boolean;
}): JSX.Element {
  const d = points.map(({ x, y }) => `M${round(x)} ${round(y)}h.01`).join('');
  return (
    <g class={small ? 'curve-dots small' : 'curve-dots'}>
      <path d={d} stroke="var(--paper)" />
      <path d={d} stroke={paint(color)} />
    </g>
  );
}

/** A path with a dot at each joint, so that its pieces can be counted. */
export function Pieces({ path, color = 'orange' }: { path: readonly Bezier[]; color?: Color }): JSX.Element {
  return (
    <>
      <Line path={path} color={color} />
      <Dots points={path.flatMap((piece) => [piece[0], piece[piece.length - 1]])} color={color} small />
    </>
  );
}

export function sidesOf(points: readonly Vec2[]): Bezier[] {
  return points.slice(1).map((point, index) => [points[index], point]);
}

export function Ring({ centre, radius }: { centre: Vec2; radius: number }): JSX.Element {
  return <circle class="curve-ring" cx={round(centre.x)} cy={round(centre.y)} r={round(radius)} />;
}
