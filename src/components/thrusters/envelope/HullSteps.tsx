import * as v from 'valibot';
import { convexHull, hullSteps, wedge, minus, type Vec2 } from '../../../lib/geometry/index.ts';
import { edgeCrossings } from '../../../lib/thrusters/internal.ts';
import { Timeline } from '../../kit/controls/Timeline.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { Dot } from '../../kit/plot/live-marks.tsx';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing, Pin, Stage } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { Specks } from '../art/marks.tsx';
import { SHIPS } from '../world/ships.ts';

// Forward force runs to the right here, since the search sweeps along it.
const crossings = edgeCrossings(SHIPS.teal.thrusters, 0);
const steps = Array.from(hullSteps(crossings), (step) => ({ ...step, chain: [...step.chain] }));
const place = ({ x, y }: Vec2): Vec2 => ({ x: 10 * x, y: -17 * y });

const VIEW = { x: -27, y: -29, width: 95, height: 58 };
const KEYS = [
  { key: 'S', at: { x: VIEW.x, y: 0 }, dx: 0, dy: -11, color: 'blue' },
  { key: 'W', at: { x: VIEW.x + VIEW.width, y: 0 }, dx: 0, dy: -11, color: 'blue' },
  { key: 'A', at: { x: 0, y: VIEW.y }, dx: 10, dy: 8, color: 'red' },
  { key: 'D', at: { x: 0, y: -VIEW.y }, dx: 10, dy: -8, color: 'red' },
] as const;

function sayingFor({ action, point }: (typeof steps)[number], chain: readonly Vec2[]): string {
  if (chain.length < 2) return 'Add the next point.';
  const [before, last] = chain.slice(-2);
  const bend = wedge(minus(last, before), minus(point, last));
  if (action === 'add') return bend > 1e-9 ? 'A left turn: add the point.' : 'Start back along the top.';
  return bend < -1e-9 ? 'A right turn: drop the last corner.' : 'No turn: drop the last corner.';
}

export default defineFigure({
  id: 'hull-steps',
  version: 1,
  title: 'A convex hull, step by step',
  description:
    'Dots mark where the hypercube’s edges cross zero sideways force. A chain takes them from left to right and back, ' +
    'dropping its last point whenever the next would not be a turn to the left. What remains is the outline.',
  schema: v.object({ step: integerFrom(0, steps.length) }),
  // A short, plain right turn, just after the chain has started back.
  initial: { step: 31 },
  View({ state: { step }, set }) {
    const now = step > 0 ? steps[step - 1] : null;
    const next = steps.at(step);
    const chain = now?.chain.map(place) ?? [];
    const saying = next ? sayingFor(next, now?.chain ?? []) : `Done: ${convexHull(crossings).length} corners.`;
    const isDrop = next?.action === 'drop';
    return (
      <>
        <Stage view={VIEW} label="The crossings, and the chain round them">
          <Drawing>
            <path class="thin" d={`M${VIEW.x} 0h${VIEW.width}M0 ${VIEW.y}v${VIEW.height}`} />
            <path d={polyline(convexHull(chain))} fill="var(--teal)" opacity={0.14} />
            <Specks points={crossings.map(place)} color="muted" size={7} />
            <path class="curve" d={polyline(isDrop ? chain.slice(0, -1) : chain)} stroke="var(--teal)" />
            <Specks points={chain} color="teal" size={10} />
            {isDrop && <path class="curve" d={polyline(chain.slice(-2))} stroke="var(--orange)" />}
            {isDrop && (
              <path
                class="curve dashed"
                d={polyline([chain[chain.length - 2], place(next.point)])}
                stroke="var(--teal)"
              />
            )}
            {next && chain.length > 0 && (
              <Arrow
                from={chain[chain.length - 1]}
                to={place(next.point)}
                head={2.6}
                color={isDrop ? 'orange' : 'violet'}
              />
            )}
          </Drawing>
          {KEYS.map(({ key, ...label }) => (
            <Label {...label}>{key}</Label>
          ))}
          {isDrop && (
            <Pin at={chain[chain.length - 1]}>
              <circle class="curve" r={11} stroke="var(--orange)" />
            </Pin>
          )}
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
