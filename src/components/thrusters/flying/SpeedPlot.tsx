import type { JSX } from 'preact';
import { Curve } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { speedOf, type Lane, type Track } from './lane.ts';

type Props = { lanes: readonly Lane[]; tracks: readonly Track[]; seconds: number; fastest: number };

/** Each lane's speed over the last few seconds, in the colour of its title. */
export function SpeedPlot({ lanes, tracks, seconds, fastest }: Props): JSX.Element {
  return (
    <LivePlot
      label="Speed against time"
      height={190}
      x={{ label: 'Time (s)', domain: [0, seconds], ticks: seconds }}
      y={{ label: 'Speed (m/s)', domain: [0, fastest], ticks: 3 }}
    >
      {(scale) =>
        tracks.map(({ states, step }, index) => {
          const shown = states.slice(-Math.round(seconds / (step || 1)) - 1);
          return (
            <Curve
              points={shown.map((state, at) => scale(at * step, speedOf(state)))}
              color={lanes[index].color ?? 'ink'}
            />
          );
        })
      }
    </LivePlot>
  );
}
