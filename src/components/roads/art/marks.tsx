import type { JSX } from 'preact';
import { rulerOf, stepFrom } from '../../../lib/curves/internal.ts';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Link } from '../../../lib/roads/index.ts';
import { Line } from '../../curves/art/marks.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { paint } from '../../kit/palette.ts';
import { dotsText } from '../../kit/stage/dots-text.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import { Pin } from '../../kit/stage/Stage.tsx';

/** A small arrowhead, most of the way along a link, where those that cross have parted. */
function headText({ path }: Link): string {
  const { length, poseAt } = rulerOf(path);
  const pose = poseAt(length < 30 ? 0.72 * length : 0.5 * length);
  return `${polyline([stepFrom(pose, 0.7), stepFrom(pose, -0.6, 0.5), stepFrom(pose, -0.6, -0.5)])}Z`;
}

export function LaneLines({ links }: { links: readonly Link[] }): JSX.Element {
  const ends = links.flatMap(({ path }) => [path[0][0], ...path[path.length - 1].slice(-1)]);
  return (
    <g class="roads-lane-graph">
      {(['orange', 'teal'] as const).map((color) => {
        const some = links.filter(({ kind }) => (kind === 'lane') === (color === 'teal'));
        return (
          <>
            <Line path={some.flatMap(({ path }) => path)} color={color} look="thin" />
            <path d={some.map(headText).join('')} fill={paint(color)} />
          </>
        );
      })}
      <path d={dotsText(ends)} stroke="var(--ink)" stroke-width={0.9} stroke-linecap="round" />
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
