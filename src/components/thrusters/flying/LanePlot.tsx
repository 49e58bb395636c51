import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { FlightState } from '../../../lib/thrusters/index.ts';
import { Curve } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { speedOf, type Lane, type Track } from './lane.ts';

const MEASURES = {
  speed: { label: 'Speed (m/s)', of: speedOf },
  spin: { label: 'Spin (degrees a second)', of: ({ spin }: FlightState) => (Math.abs(spin) * 180) / Math.PI },
};

type Props = {
  lanes: readonly Lane[];
  tracks: readonly Track[];
  measure: keyof typeof MEASURES;
  seconds: number;
  /** The top of the axis, until a ship passes it. */
  most: number;
};

/** Each lane's speed or spin over the last few seconds, in the colour of its title. */
export function LanePlot(props: Props): JSX.Element {
  return useMemo(() => drawPlot(props), [props.lanes, props.tracks]);
}

function drawPlot({ lanes, tracks, measure, seconds, most }: Props): JSX.Element {
  const { label, of } = MEASURES[measure];
  const lines = tracks.map(({ states, step }) =>
    states.slice(-Math.round(seconds / (step || 1)) - 1).map((state, at) => ({ time: at * step, value: of(state) })),
  );
  const reach = Math.max(...lines.flat().map(({ value }) => value));
  return (
    <LivePlot
      label={`${label} against time`}
      height={190}
      x={{ label: `The last ${seconds} seconds`, domain: [0, seconds], ticks: Math.floor(seconds) }}
      y={{ label, domain: [0, most], ticks: [0, 1, 2, 3].map((third) => (third * most) / 3), reach }}
    >
      {(scale) =>
        lines.map((line, index) => (
          <Curve points={line.map(({ time, value }) => scale(time, value))} color={lanes[index].color ?? 'ink'} />
        ))
      }
    </LivePlot>
  );
}
