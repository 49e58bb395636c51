import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { useLoop } from '../kit/clock/use-loop.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure, type ViewProps } from '../kit/define-figure.tsx';
import { formatNumber, round } from '../kit/format.ts';
import { Curve, Dot } from '../kit/plot/live-marks.tsx';
import { LivePlot } from '../kit/plot/LivePlot.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom, numberFrom } from '../kit/state/fields.ts';
import { GroundArt } from './art/GroundArt.tsx';
import { pathOf, place, viewOf } from './art/units.ts';
import {
  filmOf,
  FRAMES_A_SECOND,
  jointsOf,
  RAMP,
  SLOPES,
  type PassiveFrame,
  type SlopeResult,
} from './world/passive.ts';

const ANGLES = [0.19, 0.27] as const;

function SettledAngles({
  results,
  scale,
}: {
  results: SlopeResult[];
  scale: (x: number, y: number) => Vec2;
}): JSX.Element {
  return useMemo(() => {
    const dots = results.flatMap(({ slope, angles }) =>
      angles.map((angle) => `${polyline([scale(slope / 1e4, angle)])}h.01`),
    );
    return (
      <Drawing>
        <path class="curve" stroke="var(--teal)" d={dots.join('')} />
      </Drawing>
    );
  }, [results]);
}

export default defineFigure({
  id: 'passive',
  version: 1,
  title: 'A walker with no motor',
  description:
    'Two straight legs walk down a slope that you tilt, above a plot of their settled step against the slope. One ' +
    'line forks into two, then four, then a scatter, and on the steepest slopes the walker falls.',
  autoplay: true,
  schema: v.object({ slope: integerFrom(SLOPES.least, SLOPES.most), phase: numberFrom(0, 1) }),
  initial: { slope: 90, phase: 0.6 },
  View({ state, set, data }: ViewProps<{ slope: number; phase: number }, SlopeResult[]>) {
    const slope = state.slope / 1e4;
    const result = data[state.slope - SLOPES.least];
    const { film, fallenAt, scenery } = useMemo(
      () => ({
        ...filmOf(result),
        scenery: <GroundArt ground={(x) => -x * Math.tan(slope)} />,
      }),
      [slope],
    );
    const [phase, slider] = useLoop(state.phase, film.length / FRAMES_A_SECOND, (next) => set({ phase: next }));
    const now = Math.round(phase * (film.length - 1));
    const joints = (frame: PassiveFrame): Vec2[] => jointsOf(frame, slope);
    const [foot, hip, free] = joints(film[now]);
    const strikes = film.slice(0, now + 1).filter((frame, at) => at > 0 && frame.leg !== film[at - 1].leg);
    return (
      <>
        <Stage view={viewOf(RAMP.left, RAMP.right, RAMP.bottom, RAMP.top)} label="The passive walker">
          <Drawing>
            {scenery}
            <path
              class="curve"
              d={strikes.map((frame) => pathOf(joints(frame))).join('')}
              stroke="var(--faint)"
              stroke-opacity={0.6}
            />
            {[foot, free].map((end, at) => (
              <path
                class="bone"
                d={pathOf([hip, end])}
                style={{ strokeWidth: 4 }}
                stroke={at === film[now].leg ? 'var(--ink)' : 'var(--muted)'}
              />
            ))}
            <circle cx={round(place(hip).x)} cy={round(place(hip).y)} r={10} fill="var(--blue)" />
          </Drawing>
          {now >= fallenAt && (
            <Label at={place(hip)} dx={8} dy={-28} anchor="end" color="red">
              fallen
            </Label>
          )}
        </Stage>
        <LivePlot
          label="The settled stance angle against the slope"
          height={260}
          x={{ label: 'Slope γ (rad)', domain: [0.008, 0.0205], ticks: 3 }}
          y={{ label: 'Angle θ at heel strike (rad)', domain: ANGLES, ticks: 4 }}
        >
          {(scale) => (
            <>
              <SettledAngles results={data} scale={scale} />
              <Curve points={ANGLES.map((angle) => scale(slope, angle))} color="violet" dashed />
              <Dot at={scale(slope, film[now].angle)} color="violet" />
            </>
          )}
        </LivePlot>
        <div class="sliders">
          <Slider
            label="Slope"
            color="violet"
            value={state.slope}
            min={SLOPES.least}
            max={SLOPES.most}
            text={formatNumber(slope, 4) + (result.angles.length > 0 ? '' : ', falls')}
            onChange={(next) => set({ slope: next })}
          />
          {slider}
        </div>
      </>
    );
  },
});
