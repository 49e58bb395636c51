import type { JSX } from 'preact';
import type { Handling } from '../../../lib/thrusters/internal.ts';
import { formatNumber } from '../../kit/format.ts';
import { Bar, Curve } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { TARGET } from '../world/target.ts';
import { PARTS } from './PlaneStage.tsx';

/** W, S, A, D, Q and E, each as a part of a wrench and a way along it. */
const KEYS = [
  [1, 1],
  [1, 0],
  [2, 1],
  [2, 0],
  [0, 0],
  [0, 1],
] as const;

/** What each key gives alone, against its target. A bar past the top ends in an arrowhead. */
export function KeyBars({ handling, height = 230 }: { handling: Handling; height?: number }): JSX.Element {
  return (
    <LivePlot
      label="Each key’s acceleration against its target"
      height={height}
      x={{ label: 'One key alone', domain: [0, 6], ticks: 0, labelArrow: 'none' }}
      y={{ label: 'Acceleration (% of target)', domain: [0, 250], ticks: 3 }}
    >
      {(scale) => (
        <>
          <Curve points={[scale(0, 100), scale(6, 100)]} color="gold" />
          {KEYS.map(([part, way], at) => {
            const percent = (100 * handling.keys[part][way]) / TARGET[part][way];
            const { color, keys } = PARTS[part];
            return (
              <>
                <Bar from={scale(at + 0.2, 0)} to={scale(at + 0.8, percent)} color={color} />
                <Label at={scale(at + 0.5, Math.min(percent, 225))} dy={-9} anchor="middle">
                  {formatNumber(percent)}
                </Label>
                <Label at={scale(at + 0.5, 0)} dy={13} anchor="middle" color={color}>
                  {keys[way]}
                </Label>
              </>
            );
          })}
        </>
      )}
    </LivePlot>
  );
}
