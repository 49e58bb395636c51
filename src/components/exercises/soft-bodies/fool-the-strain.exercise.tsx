import * as v from 'valibot';
import { plus, rotate, scale, type Vec2 } from '../../../lib/geometry/index.ts';
import { corotatedStrain, linearStrain, rotationOf } from '../../../lib/soft-body/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import { LabelBeside } from '../../kit/stage/Label.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { Ghost, Slab } from '../../soft-body/art/Slab.tsx';
import { range } from '../../soft-body/world/fields.ts';
import { mapMesh, restMesh } from '../../soft-body/world/mesh.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

type Square = { side: Vec2; top: Vec2 };

const HALF = 100;
const SQUARE = { width: 2 * HALF, height: 2 * HALF, columns: 4, rows: 4 };
const MESH = restMesh(SQUARE);
const REACH = range(-160, -160, 160, 160);
const TOLERANCE = 0.06;

/** The four strains that are asked for, and the angle of the nearest rotation. */
function measure({ side, top }: Square) {
  // The screen's y is down, and the article's is up.
  const gradient = { xx: side.x / HALF - 1, xy: top.x / HALF, yx: -side.y / HALF, yy: -top.y / HALF - 1 };
  const rotation = rotationOf(gradient);
  const { xx, yy, xy } = corotatedStrain(gradient, rotation);
  const strains = [
    { name: 'corotated stretch in x', label: 'Stretch in x', value: xx, wanted: 0.4 },
    { name: 'corotated stretch in y', label: 'Stretch in y', value: yy, wanted: 0 },
    { name: 'corotated shear', label: 'Shear', value: xy, wanted: 0 },
    { name: 'plain stretch in x', label: 'Plain, in x', value: linearStrain(gradient).xx, wanted: -0.3 },
  ];
  return { strains, angle: Math.atan2(rotation.sin, rotation.cos) };
}

export default defineHandsExercise({
  id: 'fool-the-strain',
  version: 1,
  title: 'Make a stretch read as a squeeze',
  description:
    'A ruled square, with a handle on the middle of its right side and another on its top. An outline shows it ' +
    'turned back, and readouts give its strain with corotation and without.',
  schema: v.object({ side: REACH.schema, top: REACH.schema }),
  initial: { side: { x: 70, y: 0 }, top: { x: 0, y: -100 } },
  worked: { side: { x: 70, y: -121 }, top: { x: -87, y: -50 } },
  cases: () => [null],
  judge(square) {
    // What is judged is the number that the reader sees.
    const wrong = measure(square).strains.find(
      ({ value, wanted }) => Math.abs(Number(value.toFixed(2)) - wanted) > TOLERANCE + 1e-9,
    );
    if (!wrong) return null;
    return `The ${wrong.name} is ${formatNumber(wrong.value, 2)}, and should be within ${TOLERANCE} of ${formatNumber(wrong.wanted, 2)}.`;
  },
  View({ state, set }) {
    const { side, top } = state;
    const { strains, angle } = measure(state);
    const mesh = mapMesh(MESH, ({ x, y }) => plus(scale(side, x / HALF - 1), top, 1 - y / HALF));
    const turnedBack = mesh.outline.map((point) => rotate(point, angle));
    return (
      <>
        <Stage view={{ x: -260, y: -195, width: 520, height: 390 }} label="The square">
          <Drawing>
            <Slab mesh={mesh} />
            <Ghost x={-HALF} y={-HALF} {...SQUARE} />
            <path class="curve" d={`${polyline(turnedBack)}Z`} stroke={paint('orange')} />
          </Drawing>
          {(['side', 'top'] as const).map((part) => (
            <>
              <LabelBeside at={state[part]} toward={state[part]} gap={14} color="violet">
                {part}
              </LabelBeside>
              <Handle
                name={part === 'side' ? 'Right side' : 'Top'}
                at={state[part]}
                color="violet"
                step={5}
                onMove={(to) => set({ [part]: REACH.keep(to) })}
              />
            </>
          ))}
        </Stage>
        <Readouts>
          {strains.map(({ label, value }, index) => (
            <Readout label={label} color={index < 3 ? 'orange' : 'red'}>
              {formatNumber(value, 2)}
            </Readout>
          ))}
        </Readouts>
      </>
    );
  },
});
