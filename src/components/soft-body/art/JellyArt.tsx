import type { JSX } from 'preact';
import { clamp, lerp, type Vec2 } from '../../../lib/geometry/index.ts';
import { useFigure } from '../../kit/figure-context.ts';
import { round } from '../../kit/format.ts';
import type { JellyShape } from '../world/jelly-shape.ts';
import './soft-body.css';

const pair = ({ x, y }: Vec2): string => `${round(x)} ${round(y)}`;

/** Quadratic curves from the middle of each side to the middle of the next. */
export function smoothLoop(loop: readonly Vec2[]): string {
  const middle = (i: number): string => pair(lerp(loop[i], loop[(i + 1) % loop.length], 0.5));
  return `M${middle(loop.length - 1)}${loop.map((point, i) => `Q${pair(point)} ${middle(i)}`).join('')}Z`;
}

/** A jelly, and its shadow on a table at the height `floor`. */
export function JellyArt({ shape, floor }: { shape: JellyShape; floor: number }): JSX.Element {
  const { id } = useFigure();
  const xs = shape.skin[0].map(({ x }) => x);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const lift = clamp((floor - Math.max(...shape.skin[0].map(({ y }) => y))) / 260, 0, 1);
  return (
    <g class="jelly">
      <linearGradient id={`${id}-flesh`} x2={0.25} y2={1}>
        <stop style={{ stopColor: 'var(--light)' }} />
        <stop offset={1} style={{ stopColor: 'var(--deep)' }} />
      </linearGradient>
      <radialGradient id={`${id}-shadow`}>
        <stop class="jelly-shadow" offset={0.55} stop-opacity={0.5} />
        <stop class="jelly-shadow" offset={1} stop-opacity={0} />
      </radialGradient>
      <ellipse
        cx={round((left + right) / 2)}
        cy={floor}
        rx={round((right - left) * (0.64 - 0.2 * lift))}
        ry={round(14 - 4 * lift)}
        opacity={round(1 - 0.7 * lift)}
        fill={`url(#${id}-shadow)`}
      />
      {Object.entries(shape).map(([part, loops]) => (
        <path
          class={part}
          d={loops.map(smoothLoop).join('')}
          fill={part === 'skin' ? `url(#${id}-flesh)` : undefined}
        />
      ))}
    </g>
  );
}

/** Seen from a little above, so that a shadow has somewhere to fall. */
export function Table({ left, width, floor }: { left: number; width: number; floor: number }): JSX.Element {
  return (
    <>
      <rect class="table-edge" x={left} y={floor} width={width} height={34} rx={8} />
      <path class="table-top" d={`M${left} ${floor - 20}h${width}v40H${left}Z`} />
    </>
  );
}
