import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { paint, type Color } from '../palette.ts';
import { cutLine, isBeyond, nearestWithin } from '../stage/fence.ts';
import { polyline } from '../stage/path-text.ts';
import { Drawing, Pin, useStage } from '../stage/Stage.tsx';

/** An arrowhead on the plot's edge, which points to something beyond it. A hollow one stands for a dot. */
function Beyond({ toward, color, hollow }: { toward: Vec2; color: Color; hollow?: boolean }): JSX.Element {
  const { view } = useStage();
  const at = nearestWithin(view, toward);
  const gaps = [at.y - view.y, view.x + view.width - at.x, view.y + view.height - at.y, at.x - view.x];
  return (
    <Pin at={at}>
      <path
        class="beyond"
        d="M0-7 5 2H-5Z"
        transform={`rotate(${90 * gaps.indexOf(Math.min(...gaps))})`}
        fill={hollow ? 'var(--paper)' : paint(color)}
        stroke={paint(color)}
      />
    </Pin>
  );
}

/** In a plot, it is cut at the edge and gets an arrowhead there. */
export function Curve(props: { points: readonly Vec2[]; color: Color; dashed?: boolean }): JSX.Element {
  const { points, color, dashed } = props;
  const { view, fenced } = useStage();
  const { pieces, exits } = fenced ? cutLine(view, points) : { pieces: [points], exits: [] };
  return (
    <>
      <Drawing whole={fenced}>
        <path class={dashed ? 'curve dashed' : 'curve'} d={pieces.map(polyline).join('')} stroke={paint(color)} />
      </Drawing>
      {exits.map((exit) => (
        <Beyond toward={exit} color={color} />
      ))}
    </>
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

type Box = { from: Vec2; to: Vec2; color: Color };

/** Shades the plot between two corners. */
export function Band({ from, to, color, opacity = 0.14 }: Box & { opacity?: number }): JSX.Element {
  return (
    <Drawing>
      <path
        d={`${polyline([from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }])}Z`}
        fill={paint(color)}
        opacity={opacity}
      />
    </Drawing>
  );
}

/** A bar from one corner of its foot to the opposite corner of its top. */
export function Bar({ from, to, color }: Box): JSX.Element {
  return (
    <>
      <Band from={from} to={to} color={color} opacity={0.85} />
      {isBeyond(useStage().view, to) && <Beyond toward={{ x: (from.x + to.x) / 2, y: to.y }} color={color} />}
    </>
  );
}

export function Dot({ at, color }: { at: Vec2; color: Color }): JSX.Element {
  const { view, fenced } = useStage();
  if (fenced && isBeyond(view, at)) return <Beyond toward={at} color={color} hollow />;
  return (
    <Pin at={at}>
      <circle class="dot" r={5} fill={paint(color)} />
    </Pin>
  );
}
