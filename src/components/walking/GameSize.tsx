import * as v from 'valibot';
import { GAITS, type Pose } from '../../lib/walking/index.ts';
import { STAGE_CADENCE, stagePose, steadyPose } from '../../lib/walking/internal.ts';
import { useLoop } from '../kit/clock/use-loop.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Drawing, Pin, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom, numberFrom } from '../kit/state/fields.ts';
import { GroundArt } from './art/GroundArt.tsx';
import { NinjaArt } from './art/NinjaArt.tsx';
import { place, viewOf } from './art/units.ts';

/** From the sole to the top of the head, in leg lengths. */
const TALL = 1.95;
/** How far the ankle rises as the foot rolls over its toe. */
const HEEL_LIFT =
  steadyPose(GAITS.walk, GAITS.walk.duty / 2).legs[0].ankle.y - steadyPose(GAITS.walk, 0).legs[0].ankle.y;
const WALKS: Record<string, (phase: number) => Pose> = {
  'The clamped circle': (phase) => stagePose('clamped', phase),
  'The finished walk': (phase) => steadyPose(GAITS.walk, phase),
};

export default defineFigure({
  id: 'game-size',
  version: 1,
  title: 'The same walker at game size',
  description:
    'The clamped circle and the finished walk, each drawn large and again at a height in pixels that you set. At ' +
    'twenty pixels the roll of the foot is about one pixel, and only the arms and the knees tell them apart.',
  autoplay: true,
  schema: v.object({ phase: numberFrom(0, 1), pixels: integerFrom(12, 96) }),
  initial: { phase: 0.27, pixels: 44 },
  View({ state, set }) {
    const [phase, slider] = useLoop(
      state.phase,
      1 / STAGE_CADENCE,
      (next) => set({ phase: next }),
      'Through the cycle',
    );
    return (
      <>
        <div class="panels abreast">
          {Object.entries(WALKS).map(([title, poseAt]) => {
            const pose = poseAt(phase);
            const ninja = () => <NinjaArt poses={[pose]} hipAt={() => 0} />;
            return (
              <div>
                <p class="panel-title">{title}</p>
                <Stage view={viewOf(-0.75, 1.55, -0.18, 2.02)} label={title}>
                  <Drawing>
                    <GroundArt scroll={pose.hip.x} repeat={poseAt(1).hip.x - poseAt(0).hip.x} />
                    {ninja()}
                  </Drawing>
                  <Pin at={place({ x: 1.05, y: 0 })}>
                    <g transform={`scale(${(state.pixels / TALL / 100).toFixed(4)})`}>{ninja()}</g>
                  </Pin>
                </Stage>
              </div>
            );
          })}
        </div>
        <p class="hint">
          Rolling over the toe lifts the ankle by {formatNumber((HEEL_LIFT * state.pixels) / TALL, 1)} px
        </p>
        <div class="sliders">
          <Slider
            label="Height in the game"
            value={state.pixels}
            min={12}
            max={96}
            step={2}
            text={`${state.pixels} px`}
            onChange={(pixels) => set({ pixels })}
          />
          {slider}
        </div>
      </>
    );
  },
});
