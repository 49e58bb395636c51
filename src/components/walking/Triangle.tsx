import * as v from 'valibot';
import { lerp } from '../../lib/geometry/index.ts';
import { solveTwoBone } from '../../lib/walking/index.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { round } from '../kit/format.ts';
import { Label, LabelBeside } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { AngleArc, LegArt, ORIGIN, POINT, TargetHandle } from './art/LegArt.tsx';
import { pathOf, place, viewOf } from './art/units.ts';

const BONES = { root: ORIGIN, upper: 0.6, lower: 0.5 };
const BENDS = [
  { value: 1, label: 'A knee' },
  { value: -1, label: 'An elbow' },
] as const;

export default defineFigure<{ target: { x: number; y: number }; bend: 1 | -1 }>({
  id: 'triangle',
  version: 1,
  title: 'Three sides make a triangle, in two ways',
  description:
    'Drag the target. A circle round the hip and a circle round the target hold the places where the knee could be. ' +
    'They cross at two points, which are mirror images: one bends as a knee does, and one as an elbow.',
  schema: v.object({ target: v.object(POINT), bend: v.picklist([1, -1]) }),
  initial: { target: { x: 0.3, y: -0.72 }, bend: 1 },
  View({ state: { target, bend }, set }) {
    const { joint, end } = solveTwoBone({ ...BONES, target, bend });
    const other = solveTwoBone({ ...BONES, target, bend: bend === 1 ? -1 : 1 });

    const sides = { a: [ORIGIN, joint], b: [joint, end], d: [end, ORIGIN] };
    const heading = Math.atan2(end.x, -end.y);
    const opening = Math.atan2(end.x * joint.y - end.y * joint.x, end.x * joint.x + end.y * joint.y);
    return (
      <>
        <Stage view={viewOf(-1.35, 1.35, -1.26, 0.64)} label="The triangle">
          <Drawing>
            <circle class="curve dashed" r={100 * BONES.upper} stroke="var(--blue)" />
            <circle
              class="curve dashed"
              cx={round(place(target).x)}
              cy={round(place(target).y)}
              r={100 * BONES.lower}
              stroke="var(--violet)"
            />
            <AngleArc at={ORIGIN} from={heading} to={heading + opening} color="blue" radius={0.28} />
            <path class="curve" d={pathOf([ORIGIN, end])} stroke="var(--teal)" />
            <LegArt {...other} faint />
            <LegArt joint={joint} end={end} />
          </Drawing>
          {Object.entries(sides).map(([name, [from, to]]) => (
            <LabelBeside
              at={place(lerp(from, to, 0.5))}
              toward={place({ x: bend * (from.y - to.y), y: bend * (to.x - from.x) })}
              gap={name === 'd' && Math.abs(opening) > 0.3 ? 7 : 13}
              class="large"
              color={name === 'd' ? 'teal' : 'ink'}
            >
              {name}
            </LabelBeside>
          ))}
          {Math.abs(opening) > 0.4 && (
            <Label
              at={place({ x: 0.2 * Math.sin(heading + 0.42 * opening), y: -0.2 * Math.cos(heading + 0.42 * opening) })}
              anchor="middle"
              color="blue"
              class="bare"
            >
              α
            </Label>
          )}
          <TargetHandle at={target} onMove={(next) => set({ target: next })} />
        </Stage>
        <Choice label="Bend like" value={bend} options={BENDS} onChange={(next) => set({ bend: next })} />
      </>
    );
  },
});
