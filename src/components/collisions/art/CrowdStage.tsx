import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { YARD } from '../world/crowd.ts';
import './collisions.css';

type Props = { centers: readonly Vec2[]; radius: number; pairs: readonly (readonly number[])[]; cell?: number };

/** Bodies from above, with a line for each pair that is tested. */
export function CrowdStage({ centers, radius, pairs, cell }: Props): JSX.Element {
  const rules = (side: number): number[] =>
    cell ? Array.from({ length: Math.floor(side / cell) + 1 }, (_, at) => at * cell) : [];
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
          d={centers.map((center) => `${polyline([center])}h.01`).join('')}
          stroke="var(--blue)"
          stroke-width={2 * radius}
          stroke-linecap="round"
          opacity={0.8}
        />
        <path
          class="curve"
          stroke="var(--gold)"
          style={{ strokeWidth: `${Math.min(2, 25 / Math.sqrt(pairs.length + 1)).toFixed(2)}px` }}
          d={pairs.map(([a, b]) => polyline([centers[a], centers[b]])).join('')}
        />
      </Drawing>
    </Stage>
  );
}
