import { distance, lerp, type Vec2 } from '../../../lib/geometry/index.ts';
import { round } from '../format.ts';

const pair = ({ x, y }: Vec2): string => `${round(x)} ${round(y)}`;

export function polyline(points: readonly Vec2[]): string {
  return points.map((point, index) => `${index === 0 ? 'M' : 'L'}${pair(point)}`).join('');
}

/** Closed loops whose corners are cut by a curve that starts `radius` away. */
export function roundedLoops(loops: readonly Vec2[][], radius: number): string {
  const toward = (corner: Vec2, other: Vec2): string =>
    pair(lerp(corner, other, Math.min(0.5, radius / distance(corner, other))));
  const loopText = (loop: readonly Vec2[]): string =>
    loop
      .map((corner, index) => {
        if (radius === 0) return `${index === 0 ? 'M' : 'L'}${pair(corner)}`;
        const [before, after] = [loop[(index || loop.length) - 1], loop[(index + 1) % loop.length]];
        return `${index === 0 ? 'M' : 'L'}${toward(corner, before)}Q${pair(corner)} ${toward(corner, after)}`;
      })
      .join('');
  return loops.map((loop) => `${loopText(loop)}Z`).join('');
}
