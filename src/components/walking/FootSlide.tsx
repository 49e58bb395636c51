import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { STAGE_SPEED, stagePose } from '../../lib/walking/internal.ts';
import { useLoop } from '../kit/clock/use-loop.tsx';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { paint } from '../kit/palette.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { GroundArt } from './art/GroundArt.tsx';
import { NinjaArt } from './art/NinjaArt.tsx';
import { pathOf, viewOf } from './art/units.ts';
import { measureCycle } from './world/cycle.ts';

const CYCLES = 2;
const WAYS = [
  { value: 'clamped', label: 'Follows the circle' },
  { value: 'planted', label: 'Is planted' },
] as const;

export default defineFigure<{ phase: number; pace: number; way: 'clamped' | 'planted' }>({
  id: 'foot-slide',
  version: 1,
  title: 'Foot slide, and its cure',
  description:
    'The figure walks across, and marks under the ground show where its feet have been while down. On the circle ' +
    'they are smears, at any speed. Planted, with the step fitted to the speed, each is a single dot.',
  autoplay: true,
  schema: v.object({ phase: numberFrom(0, 1), pace: numberFrom(0.5, 1.4), way: v.picklist(['clamped', 'planted']) }),
  initial: { phase: 0.85, pace: 1.4, way: 'clamped' },
  View({ state, set }) {
    const poseAt = (phase: number) => stagePose(state.way, phase, state.pace * STAGE_SPEED);
    const [progress, slider] = useLoop(state.phase, 4, (phase) => set({ phase }));
    const { marks, ghosts, slide } = useMemo(() => {
      const poses = Array.from({ length: CYCLES * 100 + 1 }, (_, at) => poseAt(at / 100));
      return {
        marks: poses.map(({ legs }) =>
          legs.map(({ contact, ankle }) => (contact ? `${pathOf([{ x: ankle.x, y: -0.09 }])}h.01` : '')).join(''),
        ),
        ghosts: poses.filter((_, at) => at % 25 === 0),
        slide: measureCycle(poseAt).slide,
      };
    }, [state.way, state.pace]);
    const frames = Math.floor(progress * CYCLES * 100) + 1;
    const passed = Math.ceil(frames / 25);
    const trace = useMemo(() => <NinjaArt poses={ghosts.slice(0, passed)} onion />, [ghosts, passed]);
    const color = slide > 1e-6 ? 'red' : 'teal';
    return (
      <>
        <Stage view={viewOf(-0.6, 3.9, -0.2, 2)} label="The walker and its footprints">
          <Drawing>
            <GroundArt />
            <path d={marks.slice(0, frames).join('')} stroke={paint(color)} stroke-width={6} stroke-linecap="round" />
            {trace}
            <NinjaArt poses={[poseAt(progress * CYCLES)]} />
          </Drawing>
        </Stage>
        <Readouts>
          <Readout label="Slide in each step" color={color}>
            {formatNumber(100 * slide)}% of a leg
          </Readout>
        </Readouts>
        <Choice label="A foot that is down" value={state.way} options={WAYS} onChange={(way) => set({ way })} />
        <div class="sliders">
          <Slider
            label="The body’s speed"
            color="blue"
            value={state.pace}
            min={0.5}
            max={1.4}
            step={0.05}
            text={`${Math.round(100 * state.pace)}%`}
            onChange={(pace) => set({ pace })}
          />
          {slider}
        </div>
      </>
    );
  },
});
