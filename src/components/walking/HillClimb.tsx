import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { rotate, type Vec2 } from '../../lib/geometry/index.ts';
import { forwardKinematics, hillClimbSteps, type Angles } from '../../lib/walking/internal.ts';
import { Timeline } from '../kit/controls/Timeline.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Curve, Dot } from '../kit/plot/live-marks.tsx';
import { Bitmap, type Pixels } from '../kit/stage/Bitmap.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { LegArt, POINT, TargetHandle } from './art/LegArt.tsx';
import { viewOf } from './art/units.ts';
import { BONES, STEPPING_STONE } from './world/leg.ts';

const FROM: Angles = { hip: -0.9, knee: 0.9 };
const SIDE = 200;
const BANDS = 9;
const END = 1000;

/** Both angles run from −π to π. */
const onMap = ({ hip, knee }: Angles): Vec2 => ({ x: 100 * hip, y: -100 * knee });

/** Bands of equal miss, as shades of one colour over the page. */
function errorSurface(target: Vec2): Pixels {
  const data = new Uint8ClampedArray(4 * SIDE * SIDE);
  const angleOf = (pixel: number): number => Math.PI * ((2 * pixel + 1) / SIDE - 1);
  // Turning the hip one way is the same as turning the target the other, so each row and column is worked out once.
  const targets = Array.from({ length: SIDE }, (_, column) => rotate(target, -angleOf(column)));
  for (let row = 0, at = 0; row < SIDE; row++) {
    const { end } = forwardKinematics(BONES, { hip: 0, knee: -angleOf(row) });
    for (const { x, y } of targets) {
      data[at++] = 214;
      data[at++] = 72;
      data[at++] = 84;
      data[at++] = 13 * Math.floor(BANDS * Math.sqrt((end.x - x) ** 2 + (end.y - y) ** 2));
    }
  }
  return { width: SIDE, height: SIDE, data };
}

export default defineFigure({
  id: 'hill-climb',
  version: 1,
  title: 'Feeling the way downhill',
  description:
    'A leg and a target to drag, beside a map of the miss for every pair of angles. The map has two pits. A ' +
    'staircase of nudges leads from the starting pose into one of them.',
  schema: v.object({ target: v.object(POINT), step: integerFrom(0, END) }),
  initial: { target: STEPPING_STONE, step: END },
  View({ state: { target, step: wanted }, set }) {
    const [steps, pixels] = useMemo(
      () => [[...hillClimbSteps(BONES, target, FROM)], errorSurface(target)] as const,
      [target],
    );
    const step = Math.min(wanted, steps.length - 1);
    const { angles, miss, tries } = steps[step];
    const trail = steps.slice(0, step + 1);
    return (
      <>
        <div class="panels abreast">
          <Stage view={viewOf(-1.1, 1.1, -1.3, 0.9)} label="The leg">
            <Drawing>
              {trail.slice(0, 14).map((earlier) => (
                <LegArt {...forwardKinematics(BONES, earlier.angles)} color="muted" faint />
              ))}
              <LegArt {...forwardKinematics(BONES, angles)} />
            </Drawing>
            <TargetHandle at={target} onMove={(next) => set({ target: next, step: END })} />
          </Stage>
          <Bitmap pixels={pixels}>
            <Stage view={{ x: -314, y: -314, width: 628, height: 628 }} label="The miss for each pair of angles">
              <Curve points={trail.map((earlier) => onMap(earlier.angles))} color="ink" />
              <Dot at={onMap(angles)} color="ink" />
              <Label at={{ x: 314, y: 314 }} dx={-5} dy={-12} color="blue">
                hip →
              </Label>
              <Label at={{ x: -314, y: -314 }} dx={5} dy={12} color="gold">
                ↑ knee
              </Label>
            </Stage>
          </Bitmap>
        </div>
        <p class="hint">
          {tries} poses tried, and a miss of {formatNumber(100 * miss, 2)}% of a leg
        </p>
        <Timeline
          label="Nudge"
          step={step}
          steps={steps.length - 1}
          stepsPerSecond={5}
          onChange={(to) => set({ step: to })}
        />
      </>
    );
  },
});
