import * as v from 'valibot';
import { arcToCubics, biarc, offsetArc, type Arc, type Bezier } from '../../lib/curves/index.ts';
import { poseOnArc, stepFrom } from '../../lib/curves/internal.ts';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { CurveHandles } from './art/CurveStage.tsx';
import { Dots, Line, sidesOf } from './art/marks.tsx';
import { DISTANCE, DistanceSlider } from './art/OffsetSliders.tsx';
import { curveOf, curveWith, SHEET } from './curve-state.ts';

/** A centre further off than this gets no spokes. */
const FAR = 3000;

const bearing = (from: Vec2, to: Vec2): number => Math.atan2(to.y - from.y, to.x - from.x);
const drawn = (arcs: readonly Arc[]): Bezier[] => arcs.flatMap((arc) => arcToCubics(arc));

export default defineFigure({
  id: 'biarc',
  version: 1,
  title: 'Two arcs, and their exact offsets',
  description:
    'Two circular arcs join a start and an end, leaving and arriving along two handles. Spokes run to their ' +
    'centres, which their offsets share. A dashed Bézier curve with the same handles is drawn for comparison.',
  schema: v.object({ curve: curveWith(4), distance: DISTANCE }),
  initial: { curve: curveOf(90, 250, 130, 60, 470, 320, 560, 130), distance: 30 },
  View({ state: { curve, distance }, set }) {
    const [start, first, second, end] = curve;
    const arcs = biarc({ ...start, heading: bearing(start, first) }, { ...end, heading: bearing(second, end) }) ?? [];
    const fans = arcs
      .filter(({ length, turn }) => length < FAR * Math.abs(turn))
      .map((arc) => [arc.start, stepFrom(arc.start, 0, arc.length / arc.turn), poseOnArc(arc, 1)]);
    return (
      <>
        <Stage view={SHEET} label="A biarc">
          <Drawing>
            <Line path={[...sidesOf([start, first]), ...sidesOf([second, end])]} color="muted" look="faint" />
            <Line path={fans.flatMap(sidesOf)} color="gold" look="faint" />
            <Line path={[curve]} color="violet" look="dashed" />
            <Line
              path={drawn(arcs.flatMap((arc) => [offsetArc(arc, distance), offsetArc(arc, -distance)]))}
              color="teal"
            />
            <Line path={drawn(arcs)} color="gold" />
            <Dots points={[...fans.map(([, centre]) => centre), ...arcs.map((arc) => arc.start)]} color="gold" small />
          </Drawing>
          {arcs.length === 0 && (
            <Label at={{ x: 320, y: 20 }} color="red">
              No two arcs can join these
            </Label>
          )}
          <CurveHandles curve={curve} set={set} />
        </Stage>
        <DistanceSlider distance={distance} min={0} set={set} />
      </>
    );
  },
});
