import type { JSX } from 'preact';
import { distance, lerp } from '../../../lib/geometry/index.ts';
import type { Graph } from '../../../lib/isometric/internal.ts';
import type { Color } from '../../kit/palette.ts';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { Drawing, Pin, Stage } from '../../kit/stage/Stage.tsx';
import { letterOf, TONES } from '../world/yard.ts';

/** Round a ring, so that no arrow runs through a node, and in about the same order as in the yard. */
const RING = [3, 4, 5, 1, 6, 2, 0];
const PLACES = RING.map((_, node) => {
  const angle = (2 * Math.PI * RING.indexOf(node)) / RING.length;
  return { x: Math.round(118 * Math.sin(angle)), y: Math.round(-88 * Math.cos(angle)) };
});
const CLEARANCE = 20;

type Props = {
  graph: Graph;
  /** Null leaves an arrow faint. */
  arrowColor: (from: number, to: number) => Color | null;
  isFilled: (node: number) => boolean;
  isRinged: (node: number) => boolean;
  onPoint?: (node: number) => void;
};

/** The yard's boxes as nodes, with an arrow from each to those that it hides. */
export function GraphStage({ graph, arrowColor, isFilled, isRinged, onPoint }: Props): JSX.Element {
  const arrows = graph.flatMap((hidden, from) => hidden.map((to) => ({ from, to, color: arrowColor(from, to) })));
  return (
    <Stage view={{ x: -160, y: -114, width: 320, height: 220 }} label="The graph">
      <Drawing>
        {arrows.map(({ from, to, color }) => {
          const [a, b] = [PLACES[from], PLACES[to]];
          const inset = CLEARANCE / distance(a, b);
          return (
            <g class={color ? undefined : 'iso-faded'}>
              <Arrow from={lerp(a, b, inset)} to={lerp(b, a, inset)} head={7} color={color ?? 'muted'} />
            </g>
          );
        })}
      </Drawing>
      {PLACES.map((place, node) => (
        <Pin at={place}>
          <g class={`iso-${TONES[node]}`} onPointerMove={() => onPoint?.(node)} onPointerDown={() => onPoint?.(node)}>
            <circle r={22} fill="transparent" />
            <circle class={isFilled(node) ? 'iso-node filled' : 'iso-node'} r={14} />
            {isRinged(node) && <circle class="iso-outline" r={18} stroke="var(--gold)" />}
            <text class={isFilled(node) ? 'iso-letter' : 'iso-letter plain'}>{letterOf(node)}</text>
          </g>
        </Pin>
      ))}
    </Stage>
  );
}
