import * as v from 'valibot';
import { distance } from '../../lib/geometry/index.ts';
import { solveTwoBone } from '../../lib/walking/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { round } from '../kit/format.ts';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { LegArt, ORIGIN, POINT, TargetHandle } from './art/LegArt.tsx';
import { pathOf, place, viewOf } from './art/units.ts';

export default defineFigure({
  id: 'ring',
  version: 1,
  title: 'The ring of reach',
  description:
    'A shaded ring holds every point that the ankle can reach. Drag the target outside it and the leg points straight ' +
    'at it. Drag it into the hole and the leg folds flat. Unequal bones make the hole larger.',
  schema: v.object({ target: v.object(POINT), upper: numberFrom(0.2, 0.8) }),
  initial: { target: { x: 1.3, y: -0.55 }, upper: 0.66 },
  View({ state: { target, upper }, set }) {
    const hole = Math.abs(2 * upper - 1);
    const { joint, end, reached } = solveTwoBone({ root: ORIGIN, target, upper, lower: 1 - upper, bend: 1 });
    return (
      <>
        <Stage view={viewOf(-1.8, 1.8, -1.08, 1.08)} label="The leg and its ring">
          <Drawing>
            <circle
              r={round(50 * (1 + hole))}
              fill="none"
              stroke="var(--teal)"
              stroke-width={round(100 * (1 - hole))}
              opacity={0.18}
            />
            {[1, hole].map((radius) => (
              <circle class="curve" r={round(100 * radius)} stroke="var(--teal)" />
            ))}
            <path class="curve dashed" d={pathOf([end, target])} stroke="var(--red)" />
            <LegArt joint={joint} end={end} color={reached ? 'ink' : 'red'} />
          </Drawing>
          <Label at={place({ x: -0.72, y: 0.72 })} dx={-4} dy={-8} anchor="end" color="teal">
            a + b
          </Label>
          {hole > 0 && (
            <Label at={place({ x: 0, y: hole })} dy={-11} color="teal">
              |a − b|
            </Label>
          )}
          <TargetHandle at={target} onMove={(next) => set({ target: next })} />
        </Stage>
        <p class="panel-title" role="status">
          {reached ? 'Reached' : distance(ORIGIN, target) > 1 ? 'Too far' : 'Too near'}
        </p>
        <Slider
          label="The thigh’s share of the leg"
          value={upper}
          min={0.2}
          max={0.8}
          step={0.01}
          text={`${Math.round(100 * upper)}%`}
          onChange={(next) => set({ upper: next })}
        />
      </>
    );
  },
});
