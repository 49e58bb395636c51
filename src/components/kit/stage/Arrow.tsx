import type { JSX } from 'preact';
import { distance, lerp, type Vec2 } from '../../../lib/geometry/index.ts';
import { paint, type Color } from '../palette.ts';
import { polyline } from './path-text.ts';

/** `head` is the length of its point, in the drawing's units. A short arrow gets a smaller one. */
type Props = { from: Vec2; to: Vec2; head: number; color: Color };

export function Arrow({ from, to, head, color }: Props): JSX.Element | null {
  const length = distance(from, to);
  if (length < head / 20) return null;
  const neck = lerp(to, from, Math.min(1, head / length));
  const side = { x: (to.y - neck.y) * 0.45, y: (neck.x - to.x) * 0.45 };
  const barb = (sign: number): Vec2 => ({ x: neck.x + sign * side.x, y: neck.y + sign * side.y });
  return (
    <g class="arrow" style={{ color: paint(color) }}>
      <path d={polyline([from, neck])} />
      <path d={`${polyline([barb(1), to, barb(-1)])}Z`} />
    </g>
  );
}
