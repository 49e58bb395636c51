import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { distance, lerp, type Vec2 } from '../../lib/geometry/index.ts';
import { tileAt, tileIndex } from '../../lib/maps/internal.ts';
import { flowField, largestRegion } from '../../lib/pathfinding/internal.ts';
import { hashToUnit } from '../../lib/random/index.ts';
import { useSimulation } from '../kit/clock/use-simulation.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Dots, Strands } from './art/game-marks.tsx';
import { GoalMark, TileHandle, TileName } from './art/TileHandle.tsx';
import { MapCanvas } from './editor/MapCanvas.tsx';
import { finderOn } from './world/finders.ts';
import { VILLAGE } from './world/game-scenes.ts';
import { openTileOn } from './world/scene.ts';

const MOST_WALKERS = 600;
const COST_PER_SECOND = 3.5;
const finder = finderOn(VILLAGE);
const streets = largestRegion(finder.rules);

/** It is `along` of the way from one tile to the next. */
type Walker = { from: number; to: number; along: number; trips: number };

function setOut(index: number, trips: number): Walker {
  const tile = streets[Math.floor(hashToUnit(index + MOST_WALKERS * trips + 1) * streets.length)];
  return { from: tile, to: tile, along: 1, trips };
}
const FIRST_WALKERS = Array.from({ length: MOST_WALKERS }, (_, index) => setOut(index, 0));

/** Each keeps a little to one side of the tiles' centres, or they would walk in single file. */
function placeOf({ from, to, along }: Walker, index: number): Vec2 {
  const { x, y } = lerp(tileAt(VILLAGE, from), tileAt(VILLAGE, to), along);
  const aside = (salt: number): number => 0.66 * (hashToUnit(7 * index + salt) - 0.5);
  return { x: x + aside(3), y: y + aside(5) };
}

export default defineFigure({
  id: 'crowd',
  version: 1,
  title: 'A crowd on one flow field',
  description:
    'Every tile of a village has an arrow that points along its cheapest way to the goal. Hundreds of walkers ' +
    'follow the arrows, with no search of their own. Move the goal, or change the size of the crowd.',
  wide: true,
  autoplay: true,
  schema: v.object({ goal: openTileOn(VILLAGE), count: integerFrom(0, MOST_WALKERS) }),
  initial: { goal: { x: 26, y: 10 }, count: 200 },
  View({ state: { goal, count }, set }) {
    const { next } = useMemo(() => flowField(finder.rules, [tileIndex(VILLAGE, goal)]), [goal]);
    function walk(walker: Walker, index: number, dt: number): Walker {
      const { from, to, along, trips } = walker;
      if (along >= 1) return next[to] < 0 ? setOut(index, trips + 1) : { from: to, to: next[to], along: 0, trips };
      const cost = distance(tileAt(VILLAGE, from), tileAt(VILLAGE, to)) * finder.rules.rate(from, to);
      return { ...walker, along: Math.min(1, along + (dt * COST_PER_SECOND) / cost) };
    }
    const { world: walkers } = useSimulation({
      start: () => FIRST_WALKERS,
      step: (all, dt) => all.map((walker, index) => (index < count ? walk(walker, index, dt) : walker)),
      isAtRest: () => count === 0,
    });

    const arrows = useMemo(() => {
      const heads = [...streets]
        .filter((tile) => next[tile] >= 0)
        .flatMap((tile) => {
          const [from, to] = [tileAt(VILLAGE, tile), tileAt(VILLAGE, next[tile])];
          const [dx, dy] = [to.x - from.x, to.y - from.y].map((side) => side / distance(from, to));
          const at = (ahead: number, aside: number): Vec2 => ({
            x: from.x + ahead * dx - aside * dy,
            y: from.y + ahead * dy + aside * dx,
          });
          return [
            [at(-0.24, 0), at(0.24, 0)],
            [at(0.08, 0.13), at(0.24, 0), at(0.08, -0.13)],
          ];
        });
      return <Strands lines={heads} color="muted" faint />;
    }, [next]);
    const marks = (
      <>
        {arrows}
        <Dots tiles={walkers.slice(0, count).map(placeOf)} color="violet" size={0.34} />
      </>
    );
    return (
      <>
        <MapCanvas map={VILLAGE} label="The village" marks={marks}>
          <TileName map={VILLAGE} tile={goal} color="red">
            goal
          </TileName>
          <TileHandle map={VILLAGE} name="Goal" tile={goal} color="red" onMove={(tile) => set({ goal: tile })}>
            <GoalMark />
          </TileHandle>
        </MapCanvas>
        <Slider
          label="Walkers"
          color="violet"
          value={count}
          min={0}
          max={MOST_WALKERS}
          step={20}
          onChange={(more) => set({ count: more })}
        />
      </>
    );
  },
});
