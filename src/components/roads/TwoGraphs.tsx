import * as v from 'valibot';
import { laneGraph } from '../../lib/roads/index.ts';
import { Dots, Line } from '../curves/art/marks.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { LaneLines } from './art/marks.tsx';
import { RoadMap } from './art/RoadMap.tsx';
import { TOWN, TOWN_VIEW } from './world/networks.ts';

const LINKS = laneGraph(TOWN);
const NODES = new Set(LINKS.flatMap(({ from, to }) => [from, to])).size;
const EDGES = TOWN.roads.map(({ from, to }) => [TOWN.anchors[from.anchor], TOWN.anchors[to.anchor]]);

export default defineFigure({
  id: 'two-graphs',
  version: 1,
  title: 'The two graphs',
  description:
    'The town with two graphs laid over it: one of a few anchors and roads, and a much larger one of lanes, turns ' +
    'and lane changes. A slider fades from one to the other.',
  wide: true,
  schema: v.object({ fade: integerFrom(0, 100) }),
  initial: { fade: 50 },
  View({ state: { fade }, set }) {
    const over = (
      <>
        <rect class="roads-veil" {...TOWN_VIEW} />
        <g class="roads-lane-graph" opacity={Math.min(1, fade / 50)}>
          {fade > 0 && <LaneLines links={LINKS} />}
        </g>
        <g class="roads-first-graph" opacity={Math.min(1, 2 - fade / 50)}>
          {fade < 100 && (
            <>
              <Line path={EDGES} color="violet" />
              <Dots points={TOWN.anchors} color="violet" />
            </>
          )}
        </g>
      </>
    );
    return (
      <>
        <RoadMap network={TOWN} view={TOWN_VIEW} label="The town and its graphs" over={over} unnamed />
        <Readouts>
          <Readout label="The player’s graph" color="violet">
            {TOWN.anchors.length} nodes, {TOWN.roads.length} edges
          </Readout>
          <Readout label="The vehicles’ graph" color="teal">
            {NODES} nodes, {LINKS.length} edges
          </Readout>
        </Readouts>
        <Slider
          label="Show"
          value={fade}
          min={0}
          max={100}
          step={5}
          text={fade === 0 ? 'the player’s' : fade === 100 ? 'the vehicles’' : 'both'}
          onChange={(next) => set({ fade: next })}
        />
      </>
    );
  },
});
