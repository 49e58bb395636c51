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
