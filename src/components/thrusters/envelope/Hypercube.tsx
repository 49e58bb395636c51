import * as v from 'valibot';
import { convexHull, type Vec2 } from '../../../lib/geometry/index.ts';
import { cornerEdges, dropAxis, hypercubeCorners } from '../../../lib/thrusters/internal.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { Region, Specks } from '../art/marks.tsx';
import { PlaneStage } from '../art/PlaneStage.tsx';
import { pair } from '../world/ships.ts';

const THRUSTERS = [...pair(0.7, -0.9, 0, 3), ...pair(0.8, 0.8, -2.6, -0.5)];
const NAMES = ['a line', 'a square', 'a cube', 'a hypercube'];
/** The way that each throttle's axis is drawn. */
const STROKES = [
  { x: 0, y: -48 },
  { x: 48, y: 0 },
  { x: 19, y: -15 },
  { x: -16, y: -22 },
];

export default defineFigure({
  id: 'hypercube',
  version: 1,
  title: 'The throttles form a cube, and the matrix squashes it',
  description:
    'On the left, every setting of one to four throttles: a line, a square, a cube, a hypercube. On the right, the ' +
    'same corners and edges after the matrix. The newest thruster’s edges are highlighted in both.',
  schema: v.object({ count: integerFrom(1, 4) }),
  initial: { count: 3 },
  View({ state: { count }, set }) {
    const images = hypercubeCorners(THRUSTERS.slice(0, count)).map((corner) => dropAxis(corner, 0));
    const corners = images.map((_, corner) =>
      STROKES.reduce((sum, { x, y }, bit) => (corner & (1 << bit) ? { x: sum.x + x, y: sum.y + y } : sum), {
        x: 24,
        y: 93,
      }),
    );
    function wireframe(points: readonly Vec2[]) {
      const edges = (newest: boolean): string =>
        cornerEdges(count)
          .filter(({ thruster }) => (thruster === count - 1) === newest)
          .map(({ from, to }) => polyline([points[from], points[to]]))
          .join('');
      return (
        <>
          <path class="curve" d={edges(false)} stroke="var(--faint)" />
          <path class="curve" d={edges(true)} stroke="var(--orange)" />
          <Specks points={points} color="ink" size={7} />
        </>
      );
    }
    return (
      <>
        <div class="panels abreast">
          <div>
            <p class="panel-title">Throttles: {NAMES[count - 1]}</p>
            <Stage view={{ width: 100, height: 100 }} label="The throttles">
              <Drawing>{wireframe(corners)}</Drawing>
            </Stage>
          </div>
          <div>
            <p class="panel-title">What they do</p>
            <PlaneStage axis={0}>
              {({ place }) => (
                <Drawing>
                  <Region points={convexHull(images).map(place)} color="teal" />
                  {wireframe(images.map(place))}
                </Drawing>
              )}
            </PlaneStage>
          </div>
        </div>
        <Slider
          label="Thrusters"
          color="orange"
          value={count}
          min={1}
          max={4}
          text={`${count}, with ${2 ** count} corners`}
          onChange={(next) => set({ count: next })}
        />
      </>
    );
  },
});
