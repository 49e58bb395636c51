import type { JSX } from 'preact';
import * as v from 'valibot';
import { arcToCubics, biarc, curvatureAt, offsetArc, type Arc, type Bezier } from '../../lib/curves/index.ts';
import { poseOnArc, rulerOf, stepFrom } from '../../lib/curves/internal.ts';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { Curve } from '../kit/plot/live-marks.tsx';
import { LivePlot } from '../kit/plot/LivePlot.tsx';
import { Label, LabelBeside } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { CurveHandles } from './art/CurveStage.tsx';
import { Dots, Line, pathText, sidesOf } from './art/marks.tsx';
import { DISTANCE, DistanceSlider } from './art/OffsetSliders.tsx';
import { curveOf, curveWith, shares, SHEET } from './curve-state.ts';

/** A centre further off than this gets no spokes. */
const FAR = 3000;

const bearing = (from: Vec2, to: Vec2): number => Math.atan2(to.y - from.y, to.x - from.x);
const drawn = (arcs: readonly Arc[]): Bezier[] => arcs.flatMap((arc) => arcToCubics(arc));

/** In degrees for each 10 px. */
const steering = (curvature: number): number => (1800 / Math.PI) * curvature;

function SteeringPlot({ arcs, curve }: { arcs: readonly Arc[]; curve: Bezier }): JSX.Element {
  const { length, locate } = rulerOf([curve]);
  const total = arcs.reduce((sum, arc) => sum + arc.length, 0);
  const joint = (100 * arcs[0]?.length) / total || 0;
  const turns = arcs.map((arc) => steering(arc.turn / arc.length) || 0);
  const [before, after] = [turns[0], turns[turns.length - 1]];
  return (
    <LivePlot
      label="How hard a driver must steer along the arcs, and along the Bézier curve"
      height={200}
      x={{ label: 'Share of the way (%)', domain: [0, 100], ticks: 5 }}
      y={{ label: 'Turn to the right (° in 10 px)', domain: [-12, 12], ticks: [-10, 0, 10] }}
    >
      {(scale) => (
        <>
          <Curve
            points={shares(80).map((share) =>
              scale(100 * share, steering(curvatureAt(curve, locate(share * length).t) ?? 0)),
            )}
            color="violet"
            dashed
          />
          {arcs.length > 0 && (
            <>
              <Curve
                points={[scale(0, before), scale(joint, before), scale(joint, after), scale(100, after)]}
                color="gold"
              />
              {Math.abs(after - before) > 1 && (
                <LabelBeside
                  at={scale(joint, Math.max(before, after))}
                  toward={{ x: before > after ? 1 : -1, y: -1 }}
                  gap={4}
                  color="gold"
                >
                  jump
                </LabelBeside>
              )}
            </>
          )}
        </>
      )}
    </LivePlot>
  );
}

export default defineFigure({
  id: 'biarc',
  version: 1,
  title: 'Two arcs, and their exact offsets',
  description:
    'Two circular arcs join a start and an end, leaving and arriving along two handles. Spokes run to their ' +
    'centres, which their offsets share. A plot shows that their curvature jumps where they meet, while that of a ' +
    'dashed Bézier curve with the same handles changes smoothly.',
  schema: v.object({ curve: curveWith(4), distance: DISTANCE }),
  initial: { curve: curveOf(90, 250, 130, 60, 470, 320, 560, 130), distance: 22 },
  View({ state: { curve, distance }, set }) {
    const [start, first, second, end] = curve;
    const arcs = biarc({ ...start, heading: bearing(start, first) }, { ...end, heading: bearing(second, end) }) ?? [];
    const bent = arcs.filter(({ length, turn }) => length < FAR * Math.abs(turn));
    const fans = bent.map((arc) => [arc.start, stepFrom(arc.start, 0, arc.length / arc.turn), poseOnArc(arc, 1)]);
    return (
      <>
        <Stage view={SHEET} label="A biarc">
          <Drawing>
            <Line path={[...sidesOf([start, first]), ...sidesOf([second, end])]} color="muted" look="faint" />
            <path
              class="curve-ring curve-fan"
              d={bent.map((arc, at) => `${pathText(drawn([arc]))}L${polyline([fans[at][1]]).slice(1)}Z`).join('')}
            />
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
        <SteeringPlot arcs={arcs} curve={curve} />
        <DistanceSlider distance={distance} min={0} set={set} />
      </>
    );
  },
});
