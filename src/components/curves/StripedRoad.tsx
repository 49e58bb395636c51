import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { dashes, offset, trimmedOffset, type Bezier } from '../../lib/curves/index.ts';
import { reversePath, rulerOf } from '../../lib/curves/internal.ts';
import { useSimulation } from '../kit/clock/use-simulation.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Car } from '../roads/art/Car.tsx';
import { Grass } from '../roads/art/Grass.tsx';
import { CurveHandles } from './art/CurveStage.tsx';
import { Line, pathText, sidesOf } from './art/marks.tsx';
import { curveOf, curveWith, SHEET } from './curve-state.ts';

const PIXELS_A_METRE = 6;
const LANE = 3.5 * PIXELS_A_METRE;
const PAINT = { tolerance: 0.25 };
const SPEED = 9 * PIXELS_A_METRE;

function paintRoad(curve: Bezier, lanes: number) {
  // Trimming is slow, and on a side whose kerb loses nothing, no nearer line can lose anything either.
  const kerbs = [1, -1].map((side) => trimmedOffset(curve, side * lanes * LANE, PAINT));
  const isWhole = [1, -1].map(
    (side, at) =>
      kerbs[at].length === 1 &&
      rulerOf(offset(curve, side * lanes * LANE, PAINT)).length - rulerOf(kerbs[at][0]).length < PAINT.tolerance,
  );
  const beside = (distance: number): Bezier[][] =>
    isWhole[distance > 0 ? 0 : 1] ? [offset(curve, distance, PAINT)] : trimmedOffset(curve, distance, PAINT);
  const counts = Array.from({ length: lanes }, (_, lane) => lane);
  const stripes = counts.slice(1).flatMap((lane) => [...beside(lane * LANE), ...beside(-lane * LANE)]);
  const ways = counts.flatMap((lane) => [
    ...beside((lane + 0.5) * LANE).slice(0, 1),
    ...beside(-(lane + 0.5) * LANE)
      .slice(0, 1)
      .map(reversePath),
  ]);
  const asphalt = pathText([curve]);
  const art = (
    <>
      <Grass view={SHEET} scale={PIXELS_A_METRE} roads={[[curve]]} clear={lanes * LANE} />
      <path class="verge" d={asphalt} stroke-width={2 * lanes * LANE + 18} />
      <path class="tarmac" d={asphalt} stroke-width={2 * lanes * LANE + 9} />
      <g class="paint" stroke-width={1.6}>
        <path class="centre" d={pathText([1.8, -1.8].flatMap((side) => offset(curve, side)))} />
        <path d={pathText(kerbs.flat(2))} />
        <path d={pathText(stripes.flatMap((line) => dashes(line, { dash: 14, gap: 14 }).flat()))} />
      </g>
    </>
  );
  return { art, ways: ways.map(rulerOf) };
}

export default defineFigure({
  id: 'striped-road',
  version: 1,
  title: 'A road to bend',
  description:
    'A road with a double yellow line, dashed dividers and solid edges, and a car in each lane. Drag its four ' +
    'control points, and the paint stays parallel. A slider sets the number of lanes.',
  wide: true,
  autoplay: true,
  schema: v.object({ curve: curveWith(4), lanes: integerFrom(1, 3) }),
  initial: { curve: curveOf(50, 270, 230, 20, 400, 340, 590, 90), lanes: 2 },
  View({ state: { curve, lanes }, set }) {
    const { art, ways } = useMemo(() => paintRoad(curve, lanes), [curve, lanes]);
    const { world: time } = useSimulation({ start: () => 0, step: (now, dt) => now + dt });
    return (
      <>
        <Stage view={SHEET} label="The road">
          <Drawing>
            <g class="roads">
              {art}
              {ways.map(({ length, poseAt }, lane) => {
                const gone = (SPEED * time + 140 + 97 * lane) % length || 0;
                const fade = Math.min(1, gone / 20, (length - gone) / 20);
                return (
                  <g key={lane} opacity={fade.toFixed(2)}>
                    <Car pose={poseAt(gone)} tint={lane} id={lane} scale={PIXELS_A_METRE} />
                  </g>
                );
              })}
            </g>
            <Line path={sidesOf(curve).filter((_, side) => side !== 1)} color="violet" look="thin" />
          </Drawing>
          <CurveHandles curve={curve} set={set} />
        </Stage>
        <Slider label="Lanes each way" value={lanes} min={1} max={3} onChange={(next) => set({ lanes: next })} />
      </>
    );
  },
});
