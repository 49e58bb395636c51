import * as v from 'valibot';
import { clamp } from '../../lib/geometry/index.ts';
import { energyDensity, materialOf, stressOf } from '../../lib/soft-body/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Curve, Dot } from '../kit/plot/live-marks.tsx';
import { LivePlot } from '../kit/plot/LivePlot.tsx';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Handle } from '../kit/stage/Handle.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom, numberFrom } from '../kit/state/fields.ts';
import { Ghost, Slab } from './art/Slab.tsx';
import { mapMesh, restMesh, samples } from './world/mesh.ts';

const HALF = { x: 90, y: 70 };
const SHEET = { width: 2 * HALF.x, height: 2 * HALF.y, columns: 5, rows: 4 };
const MESH = restMesh(SHEET);
const MOST_PERCENT = 40;
const SIDES = ['free', 'held'] as const;
/** The length of an arrow for each kilopascal. */
const ARROW = 1.8;

type State = { percent: number; young: number; poisson: number; sides: (typeof SIDES)[number] };

function stretch(percent: number, { young, poisson, sides }: State) {
  const strain = { xx: percent / 100, xy: 0, yy: sides === 'free' ? (-poisson * percent) / 100 : 0 };
  const stress = stressOf(strain, materialOf(young, poisson));
  return { strain, stress, energy: energyDensity(strain, stress) };
}

export default defineFigure<State>({
  id: 'stress',
  version: 1,
  title: 'Stress, energy and the two constants',
  description:
    'Drag the side of a sheet to stretch or squeeze it. Arrows show the stress, and a plot shows the stored energy ' +
    'as a parabola. Sliders set the stiffness and the narrowing, and the top and bottom may be free or held.',
  wide: true,
  schema: v.object({
    percent: integerFrom(-MOST_PERCENT, MOST_PERCENT),
    young: numberFrom(10, 100),
    poisson: numberFrom(0, 0.5),
    sides: v.picklist(SIDES),
  }),
  initial: { percent: 30, young: 70, poisson: 0.45, sides: 'free' },
  View({ state, set }) {
    const { strain, stress, energy } = stretch(state.percent, state);
    const edge = { x: HALF.x * (1 + strain.xx), y: HALF.y * (1 + strain.yy) };
    const mesh = mapMesh(MESH, ({ x, y }) => ({ x: edge.x * (x / HALF.x - 1), y: edge.y * (y / HALF.y - 1) }));
    // An arrow stays outside the sheet: it starts at the edge to pull, and ends there to push.
    const span = (side: number, at: number, size: number): number[] =>
      [Math.max(0, -size), Math.max(0, size)].map((out) => side * (at + 5 + ARROW * out));
    const arrows = [-1, 1].flatMap((side) =>
      [-0.8, -0.4, 0.4, 0.8].flatMap((along) => [
        span(side, edge.x, stress.xx).map((x) => ({ x, y: along * edge.y })),
        span(side, edge.y, stress.yy).map((y) => ({ x: along * edge.x, y })),
      ]),
    );
    return (
      <>
        <div class="panels">
          <Stage view={{ x: -235, y: -130, width: 470, height: 260 }} label="The sheet">
            <Drawing>
              <Slab mesh={mesh} />
              <Ghost x={-HALF.x} y={-HALF.y} {...SHEET} />
              {arrows.map(([from, to]) => (
                <Arrow from={from} to={to} head={9} color="orange" />
              ))}
            </Drawing>
            <Handle
              name="Stretch"
              at={{ x: edge.x, y: 0 }}
              color="violet"
              step={2}
              text={`${state.percent}%`}
              onMove={({ x }) =>
                set({ percent: clamp(Math.round(100 * (x / HALF.x - 1)), -MOST_PERCENT, MOST_PERCENT) })
              }
            />
          </Stage>
          <LivePlot
            label="Stored energy against stretch"
            height={250}
            x={{ label: 'Stretch (%)', domain: [-MOST_PERCENT, MOST_PERCENT], ticks: 4 }}
            y={{ label: 'Energy (kJ/m³)', domain: [0, 11], ticks: 5 }}
          >
            {(scale) => (
              <>
                <Curve
                  color="teal"
                  points={samples(40, (share) => MOST_PERCENT * (2 * share - 1)).map((percent) =>
                    scale(percent, stretch(percent, state).energy),
                  )}
                />
                <Dot at={scale(state.percent, energy)} color="violet" />
              </>
            )}
          </LivePlot>
        </div>
        <Readouts>
          <Readout label="Stress in x" color="orange">
            {formatNumber(stress.xx, 1)} kPa
          </Readout>
          <Readout label="Stress in y" color="orange">
            {formatNumber(stress.yy, 1)} kPa
          </Readout>
          <Readout label="Energy" color="teal">
            {formatNumber(energy, 1)} kJ/m³
          </Readout>
        </Readouts>
        <div class="sliders">
          <Slider
            label="Young’s modulus E"
            value={state.young}
            min={10}
            max={100}
            text={`${state.young} kPa`}
            onChange={(young) => set({ young })}
          />
          <Slider
            label="Poisson’s ratio ν"
            value={state.poisson}
            min={0}
            max={0.5}
            step={0.01}
            text={formatNumber(state.poisson, 2)}
            onChange={(poisson) => set({ poisson })}
          />
        </div>
        <Choice
          label="Top and bottom"
          value={state.sides}
          options={SIDES.map((value) => ({ value, label: value }))}
          onChange={(sides) => set({ sides })}
        />
      </>
    );
  },
});
