import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { round } from '../../kit/format.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { YARD } from '../world/crowd.ts';
import './collisions.css';

type Props = { centers: readonly Vec2[]; radius: number; pairs: readonly (readonly number[])[]; cell?: number };

/** Bodies from above, with a line for each pair that is tested. */
export function CrowdStage({ centers, radius, pairs, cell }: Props): JSX.Element {
  const rules = (side: number): number[] =>
    cell ? Array.from({ length: Math.floor(side / cell) + 1 }, (_, at) => at * cell) : [];
  const places = centers.map(({ x, y }) => `${round(x)} ${round(y)}`);
  return (
    <Stage view={YARD} label="The bodies, and the pairs that are tested">
      <Drawing>
        <rect class="solid-ground" {...YARD} opacity={0.35} />
        <path
          class="cell-lines"
          style={{ stroke: 'var(--faint)' }}
          opacity={0.6}
          d={[...rules(YARD.width).map((x) => `M${x} 0v50`), ...rules(YARD.height).map((y) => `M0 ${y}h100`)].join('')}
        />
        <path
          class="curve"
          stroke="var(--gold)"
          style={{ strokeWidth: `${Math.min(1.5, 14 / Math.sqrt(pairs.length + 1)).toFixed(2)}px` }}
          d={pairs.map(([a, b]) => `M${places[a]}L${places[b]}`).join('')}
        />
        <path
          d={places.map((place) => `M${place}h.01`).join('')}
          stroke="var(--blue)"
          stroke-width={2 * radius}
          stroke-linecap="round"
        />
      </Drawing>
    </Stage>
  );
}
