import * as v from 'valibot';
import { clamp, distance, lerp, minus, type Vec2 } from '../../../lib/geometry/index.ts';
import { solveTwoBone } from '../../../lib/walking/index.ts';
import { formatNumber } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { GroundArt } from '../../walking/art/GroundArt.tsx';
import { LegArt, ORIGIN } from '../../walking/art/LegArt.tsx';
import { pathOf, place, viewOf } from '../../walking/art/units.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

// Places along the ground are whole hundredths of a leg, so that a sole which ends on an edge does so exactly.
const [FIRST, LAST, SNAP, HALF_SOLE] = [0, 385, 5, 10];
const LEDGES = [
  { until: 125, height: 0.65 },
  { until: 220, height: 0.3 },
  { until: 285, height: 0 },
  { until: 345, height: 0.3 },
  { until: Infinity, height: 0.55 },
];
/** How far the hip stays above the point midway between the feet. */
const HIP = 0.8;

const heightAt = (along: number): number => LEDGES.find(({ until }) => along < until)!.height;
const isOverEdge = (along: number): boolean => LEDGES.some(({ until }) => Math.abs(along - until) < HALF_SOLE);
const footAt = (along: number): Vec2 => ({ x: along / 100, y: heightAt(along) });

/** The moment of each step at which both feet are down. Each leg is posed from its own hip. */
function stepsOver(footholds: readonly number[]) {
  const feet = [FIRST, ...footholds.toSorted((a, b) => a - b), LAST].map(footAt);
  return feet.slice(1).map((front, index) => {
    const middle = lerp(feet[index], front, 0.5);
    const hip = { x: middle.x, y: middle.y + HIP };
    const legs = [feet[index], front].map((foot) => ({
      foot,
      ...solveTwoBone({ root: ORIGIN, target: minus(foot, hip), upper: 0.5, lower: 0.5, bend: 1 }),
    }));
    return { hip, legs };
  });
}

export default defineHandsExercise({
  id: 'place-the-footholds',
  version: 1,
  title: 'Cross the ledges in five steps',
  description:
    'Ground with five ledges, a fixed foothold at each end, and four more to move left and right. It draws the hip ' +
    'and both legs for every step, and marks any leg that cannot reach its foothold.',
  schema: v.object({ footholds: v.pipe(v.array(integerFrom(FIRST, LAST)), v.length(4)) }),
  initial: { footholds: [75, 155, 235, 310] },
  worked: { footholds: [110, 145, 205, 320] },
  cases: () => [null],
  judge({ footholds }) {
    const perched = footholds.find(isOverEdge);
    if (perched !== undefined)
      return `The foot at ${formatNumber(perched / 100, 2)} lies across an edge. Its whole sole must be on one ledge.`;
    for (const [index, { hip, legs }] of stepsOver(footholds).entries()) {
      if (legs.every(({ reached }) => reached)) continue;
      const [back, front] = legs.map(({ foot }) => foot);
      const needed = Math.max(distance(hip, back), distance(hip, front));
      const size = `${formatNumber(front.x - back.x, 2)} long and ${formatNumber(Math.abs(front.y - back.y), 2)} high`;
      return `Step ${index + 1} is ${size}. It needs a leg of ${formatNumber(needed, 3)}, and a leg is 1.`;
    }
    return null;
  },
  View({ state: { footholds }, set }) {
    const steps = stepsOver(footholds);
    const snapped = (along: number): number => clamp(SNAP * Math.round(along / SNAP), FIRST, LAST);
    return (
      <Stage view={viewOf(-0.2, 4.1, -0.45, 1.75)} label="The ledges and the steps across them">
        <Drawing>
          <GroundArt ground={(x) => heightAt(100 * x)} />
          <path class="curve dashed" d={pathOf(steps.map(({ hip }) => hip))} stroke={paint('blue')} />
          {steps.map(({ hip, legs }) => (
            <g transform={`translate(${place(hip).x} ${place(hip).y})`}>
              {legs.map(({ foot, joint, end, reached }) => (
                <>
                  <path class="curve dashed" d={pathOf([end, minus(foot, hip)])} stroke={paint('red')} />
                  <LegArt joint={joint} end={end} color={reached ? 'muted' : 'red'} />
                </>
              ))}
              <circle r={6} fill={paint('blue')} />
            </g>
          ))}
          {[FIRST, ...footholds, LAST].map((along) => (
            <path
              d={pathOf([-HALF_SOLE, HALF_SOLE].map((side) => ({ x: (along + side) / 100, y: heightAt(along) })))}
              stroke={paint(isOverEdge(along) ? 'red' : 'teal')}
              stroke-width={5}
            />
          ))}
        </Drawing>
        {steps.map(({ hip }, index) => (
          <Label at={place(hip)} dy={-19} anchor="middle" color="blue">
            {index + 1}
          </Label>
        ))}
        {footholds.map((along, index) => (
          <Handle
            name={`Foothold ${index + 1}`}
            at={place({ x: along / 100, y: heightAt(along) - 0.2 })}
            color="violet"
            step={SNAP}
            text={`${formatNumber(along / 100, 2)} along, at a height of ${heightAt(along)}`}
            onMove={({ x }) => set({ footholds: footholds.with(index, snapped(x)) })}
          />
        ))}
      </Stage>
    );
  },
});
