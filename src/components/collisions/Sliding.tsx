import type { JSX } from 'preact';
import * as v from 'valibot';
import { moveCircle } from '../../lib/collisions/index.ts';
import { backOut } from '../../lib/collisions/internal.ts';
import { distance, edgesOf, minus, plus, type Vec2 } from '../../lib/geometry/index.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import type { Color } from '../kit/palette.ts';
import { LabelBeside } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { BallArt, Line, PLACE, PointHandle, WallArt } from './art/shapes.tsx';

const BODY = { center: { x: 14, y: 26 }, radius: 4 };
const ROOM = [
  [2, 3],
  [40, 3],
  [92, 38],
  [2, 38],
].map(([x, y]) => ({ x, y }));
const WALLS = edgesOf(ROOM);

/** Under a body that is on the bottom wall, the dashed line may pass, so names go on the room's side. */
function Name({ of, color, children }: { of: Vec2; color: Color; children: string }): JSX.Element {
  const toward = of.x > 60 ? { x: -0.8, y: -0.6 } : { x: 0, y: of.y > 20 ? -1 : 1 };
  return (
    <LabelBeside at={plus(of, toward, BODY.radius)} toward={toward} gap={4} color={color}>
      {children}
    </LabelBeside>
  );
}

export default defineFigure({
  id: 'slide',
  version: 1,
  title: 'Stopping dead, or sliding on',
  description:
    'Drag the place that a body wants to go, through a wall. Pushed back along its velocity, it stops at the first ' +
    'touch. Pushed out along the normal, it slides along the wall, and settles in a sharp corner without shaking.',
  schema: v.object({ to: v.object(PLACE) }),
  initial: { to: { x: 66, y: 48 } },
  View({ state: { to }, set }) {
    const motion = minus(to, BODY.center);
    const [stuck, slid] = [backOut(BODY, motion, WALLS), moveCircle(BODY, motion, 1, WALLS)];
    const isApart = distance(stuck, slid.center) > 16;
    return (
      <Stage view={{ width: 100, height: 54 }} label="The room">
        <Drawing>
          <path class="solid-ground" d={`M0 0H100V54H0Z${polyline(ROOM)}Z`} fill-rule="evenodd" />
          <WallArt walls={WALLS} />
          <Line points={[BODY.center, to]} color="violet" dashed />
          <BallArt {...BODY} color="blue" faint />
          <BallArt center={stuck} radius={BODY.radius} color="red" faint />
          <BallArt center={slid.center} radius={BODY.radius} color="teal" faint />
          <Line points={slid.path} color="teal" />
        </Drawing>
        {isApart && (
          <Name of={stuck} color="red">
            stuck
          </Name>
        )}
        <Name of={slid.center} color="teal">
          {distance(stuck, slid.center) < 0.5 ? 'both' : 'slid'}
        </Name>
        <PointHandle name="Where it wants to go" at={to} color="violet" onMove={(next) => set({ to: next })} />
      </Stage>
    );
  },
});
