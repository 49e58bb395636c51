import * as v from 'valibot';
import { createGridSearch } from '../../lib/pathfinding/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { RouteLine } from './art/marks.tsx';
import { Terrain } from './art/Terrain.tsx';
import { Ends } from './art/TileHandle.tsx';
import { CostGrid } from './CostGrid.tsx';
import { HIGHEST_COST, LOWEST_COST } from './world/cost-text.ts';
import { journeyOn } from './world/scene.ts';
import { FORD } from './world/scenes.ts';
import { COSTS, formatCost, rulesFor, GROUNDS } from './world/terrain.ts';

const row = v.pipe(v.array(v.nullable(numberFrom(LOWEST_COST, HIGHEST_COST))), v.length(GROUNDS.length));

export default defineFigure({
  id: 'cost-table',
  version: 1,
  title: 'A table of costs, from each terrain to each',
  description:
    'A map with a river and a fire, and a table of sixteen costs to edit. The cheapest route there and the ' +
    'cheapest route back are drawn again after each change.',
  schema: v.object({ ...journeyOn(FORD), table: v.pipe(v.array(row), v.length(GROUNDS.length)) }),
  initial: { start: { x: 4, y: 7 }, goal: { x: 21, y: 7 }, table: COSTS },
  View({ state, set }) {
    const finder = createGridSearch(rulesFor(FORD, state.table));
    const there = finder.find(state.start, state.goal);
    const back = finder.find(state.goal, state.start);
    return (
      <>
        <Stage view={FORD} label="The ford">
          <Drawing>
            <Terrain map={FORD} />
            {/* A little lower, or it would hide wherever the two agree. */}
            <g transform="translate(0 .36)">
              <RouteLine tiles={back?.path} color="muted" look="dots" />
            </g>
            <RouteLine tiles={there?.path} />
          </Drawing>
          <Ends map={FORD} journey={state} onMove={set} />
        </Stage>
        <Readouts>
          <Readout label="The way there" color="violet" glyph="line">
            {formatCost(there?.cost)}
          </Readout>
          <Readout label="The way back" color="muted" glyph="dots">
            {formatCost(back?.cost)}
          </Readout>
        </Readouts>
        <CostGrid table={state.table} onChange={(table) => set({ table })} />
      </>
    );
  },
});
