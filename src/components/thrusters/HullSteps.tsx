import * as v from 'valibot';
import { convexHull, hullSteps } from '../../lib/geometry/index.ts';
import { edgeCrossings } from '../../lib/thrusters/internal.ts';
import { Timeline } from '../kit/controls/Timeline.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Dot } from '../kit/plot/live-marks.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Region, Specks } from './art/marks.tsx';
import { SHIPS } from './world/ships.ts';

// Forward force runs to the right here, since the search sweeps along it.
const crossings = edgeCrossings(SHIPS.teal.thrusters, 0);
const steps = Array.from(hullSteps(crossings), (step) => ({ ...step, chain: [...step.chain] }));
const place = ({ x, y }: { x: number; y: number }) => ({ x: 10 * x, y: -17 * y });

export default defineFigure({
  id: 'hull-steps',
  version: 1,
  title: 'A convex hull, step by step',
  description:
    'Dots mark where the hypercube’s edges cross zero sideways force. A chain takes them from left to right and back, ' +
    'dropping its last point whenever the next would not be a turn to the left. What remains is the outline.',
  schema: v.object({ step: integerFrom(0, steps.length) }),
  initial: { step: Math.round(0.62 * steps.length) },
  View({ state: { step }, set }) {
    const now = step > 0 ? steps[step - 1] : null;
    const next = steps.at(step);
    const chain = now?.chain.map(place) ?? [];
    const saying = !next
      ? `Done: ${convexHull(crossings).length} corners.`
      : next.action === 'add'
        ? 'Next: add the point.'
        : 'Next: no left turn, so drop the last point.';
    return (
      <>
        <Stage view={{ x: -24, y: -26, width: 89, height: 52 }} label="The crossings, and the chain round them">
          <Drawing>
            {!next && <Region points={chain} color="teal" />}
            <Specks points={crossings.map(place)} color="muted" size={7} />
            <path class="curve" d={polyline(chain)} stroke="var(--teal)" />
            <Specks points={chain} color="teal" size={10} />
            {next && (
              <path class="curve dashed" d={polyline([...chain.slice(-1), place(next.point)])} stroke="var(--violet)" />
            )}
          </Drawing>
          {next && <Dot at={place(next.point)} color="violet" />}
        </Stage>
        <p class="panel-title" role="status">
          {saying}
        </p>
        <Timeline
          label="Step"
          color="teal"
          step={step}
          steps={steps.length}
          stepsPerSecond={6}
          onChange={(to) => set({ step: to })}
        />
      </>
    );
  },
});
