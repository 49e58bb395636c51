import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Link } from '../../../lib/roads/index.ts';
import { Line } from '../../curves/art/marks.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Pin } from '../../kit/stage/Stage.tsx';

export function LaneLines({ links }: { links: readonly Link[] }): JSX.Element {
  const paths = (isLane: boolean) => links.flatMap(({ kind, path }) => ((kind === 'lane') === isLane ? path : []));
  const ends = links.flatMap(({ path }) => [path[0][0], ...path[path.length - 1].slice(-1)]);
  return (
    <g fill="none" stroke-linecap="round">
      <Line path={paths(false)} color="orange" look="thin" />
      <Line path={paths(true)} color="teal" look="thin" />

      <path
        d={ends.map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h.01`).join('')}
        stroke="var(--teal)"
        stroke-width={1.6}
      />
    </g>
  );
}

export const PORT_SHAPE = 'M0-7 7 0 0 7-7 0Z';

export function Port({ at }: { at: Vec2 }): JSX.Element {
  return (
    <Pin at={at}>
      <path class="roads-port" d={PORT_SHAPE} />
    </Pin>
  );
}

type DemandProps = {
  demand: number;
  min?: number;
  max: number;
  step: number;
  set: (change: { demand: number }) => void;
};

export function DemandSlider({ demand, min = 0, max, step, set }: DemandProps): JSX.Element {
  const onChange = (next: number): void => set({ demand: next });
  return (
    <Slider
      label="Demand"
      value={demand}
      min={min}
      max={max}
      step={step}
      text={`${demand} trips a minute`}
      onChange={onChange}
    />
  );
}

type LaneProps = { lanes: { in: number; out: number }; onChange: (lanes: { in: number; out: number }) => void };

export function LaneSliders({ lanes, onChange }: LaneProps): JSX.Element {
  return (
    <div class="sliders">
      {(['in', 'out'] as const).map((way) => (
        <Slider
          key={way}
          label={`Lanes ${way}`}
          value={lanes[way]}
          min={1}
          max={4}
          onChange={(count) => onChange({ ...lanes, [way]: count })}
        />
      ))}
    </div>
  );
}
