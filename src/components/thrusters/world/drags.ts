import type { Drag } from '../../../lib/thrusters/index.ts';
import { dragCurve } from '../../../lib/thrusters/internal.ts';
import type { Color } from '../../kit/palette.ts';

export const DRAG_NAMES = ['none', 'constant', 'linear', 'quadratic'] as const;
export type DragName = (typeof DRAG_NAMES)[number];

/** Tuned so that all three take 2 m/s² from a ship at 2.5 m/s. */
export const DRAGS: Record<DragName, { drag: Drag; color: Color }> = {
  none: { drag: { law: 'linear', strength: 0 }, color: 'muted' },
  constant: { drag: { law: 'constant', strength: 2 }, color: 'red' },
  linear: { drag: { law: 'linear', strength: 0.8 }, color: 'blue' },
  quadratic: { drag: { law: 'quadratic', strength: 0.32 }, color: 'gold' },
};
export const LAWS = ['constant', 'linear', 'quadratic'] as const;

export const TURN_DRAG: Drag = { law: 'linear', strength: 2.5 };
/** Slower than this, in metres a second, looks stopped. */
export const CRAWL = 0.25;
export const LONGEST_COAST = 14;

/** Where and when a coasting ship slows to a crawl, or null if it has not after `LONGEST_COAST` seconds. */
export function stopFrom(drag: Drag, speed: number): { time: number; distance: number } | null {
  return dragCurve(drag, { speed, seconds: LONGEST_COAST }).find((entry) => entry.speed <= CRAWL) ?? null;
}
