import type { ComponentChildren, JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { paint, type Color } from '../palette.ts';
import { useStage } from './Stage.tsx';

type Props = {
  at: Vec2;
  /** A nudge in pixels. */
  dx?: number;
  dy?: number;
  color?: Color;
  /** By default it is centred, except near an edge, where it turns inward. */
  anchor?: 'start' | 'middle' | 'end';
  class?: string;
  children: ComponentChildren;
};

const EDGE = 0.08;
const HALF_LINE = 6;

export function Label({ at, dx, dy, color = 'ink', anchor, class: extra, children }: Props): JSX.Element {
  const { view, place } = useStage();
  const across = (at.x - view.x) / view.width;
  const inward = across < EDGE ? 'start' : across > 1 - EDGE ? 'end' : 'middle';
  return (
    <text
      class={extra ? `label ${extra}` : 'label'}
      {...place(at)}
      dx={dx}
      dy={dy}
      fill={paint(color)}
      text-anchor={anchor ?? inward}
    >
      {children}
    </text>
  );
}

type BesideProps = Omit<Props, 'dx' | 'dy' | 'anchor'> & {
  /** Which side of the point it goes on. Its length does not matter. */
  toward: Vec2;
  /** From the point to the nearest letter, in pixels. */
  gap?: number;
};

/** A label that stands clear of a point that moves, and swaps sides where it would leave the stage. */
export function LabelBeside({ toward, gap = 8, ...label }: BesideProps): JSX.Element {
  const { view } = useStage();
  const inward = (part: number, share: number): number =>
    share < EDGE ? Math.abs(part) : share > 1 - EDGE ? -Math.abs(part) : part;
  const angle = Math.atan2(toward.y, toward.x);
  const x = inward(Math.cos(angle), (label.at.x - view.x) / view.width);
  const y = inward(Math.sin(angle), (label.at.y - view.y) / view.height);
  const anchor = x > 0.4 ? 'start' : x < -0.4 ? 'end' : 'middle';
  return <Label {...label} dx={Math.round(gap * x)} dy={Math.round((gap + HALF_LINE) * y)} anchor={anchor} />;
}
