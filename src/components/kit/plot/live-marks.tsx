import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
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

/** A curve that stays while other marks move. `points` is called only when `redrawOn` changes. */
export function KeptCurve({
  points,
  redrawOn,
  color,
}: {
  points: () => Vec2[];
  redrawOn: unknown;
  color: Color;
}): JSX.Element {
  return useMemo(() => <Curve points={points()} color={color} />, [redrawOn, color]);
}

/** Shades the plot between two corners. */
export function Band({ from, to, color }: { from: Vec2; to: Vec2; color: Color }): JSX.Element {
  return (
    <Drawing>
      <path
        d={`${polyline([from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }])}Z`}
        fill={paint(color)}
        opacity={0.14}
      />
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
