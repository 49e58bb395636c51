import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { paint, type Color } from '../palette.ts';
import { polyline } from '../stage/path-text.ts';
import { Drawing, Pin } from '../stage/Stage.tsx';

export function Curve(props: { points: readonly Vec2[]; color: Color; dashed?: boolean }): JSX.Element {
  return (
    <Drawing>
      <path class={props.dashed ? 'curve dashed' : 'curve'} d={polyline(props.points)} stroke={paint(props.color)} />
    </Drawing>
  );
}

export function Dot({ at, color }: { at: Vec2; color: Color }): JSX.Element {
  return (
    <Pin at={at}>
      <circle class="dot" r={5} fill={paint(color)} />
    </Pin>
  );
}
