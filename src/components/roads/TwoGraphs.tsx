import * as v from 'valibot';
import { laneGraph } from '../../lib/roads/index.ts';
import { Dots, Line } from '../curves/art/marks.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { once } from '../kit/lazy.ts';
import { Handle } from '../kit/stage/Handle.tsx';
import { Kept } from '../kit/stage/Kept.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { LaneLines } from './art/marks.tsx';
import { RoadMap } from './art/RoadMap.tsx';
import { TOWN, TOWN_VIEW } from './world/networks.ts';

const links = once(() => laneGraph(TOWN));
const countNodes = once(() => new Set(links().flatMap(({ from, to }) => [from, to])).size);
const EDGES = TOWN.roads.map(({ from, to }) => [TOWN.anchors[from.anchor], TOWN.anchors[to.anchor]]);
const WINDOW = { width: 64, height: 40 };

const smallGraph = () => (
  <g class="roads-first-graph">
    <rect class="roads-veil" {...TOWN_VIEW} />
    <Line path={EDGES} color="violet" />
    <Dots points={TOWN.anchors} color="violet" />
  </g>
);
const largeGraph = () => (
  <>
    <rect class="roads-veil" {...TOWN_VIEW} />
    <LaneLines links={links()} />
  </>
);

export default defineFigure({
  id: 'two-graphs',
  version: 1,
  title: 'The two graphs',
  description:
    'The town as the player’s graph of a few anchors and roads, with a window to drag over it. Beside it, the same ' +
    'window is enlarged to show the vehicles’ graph: an arrow for every lane, turn and change of lane.',
  wide: true,
  schema: v.object({
    x: numberFrom(0, TOWN_VIEW.width - WINDOW.width),
    y: numberFrom(0, TOWN_VIEW.height - WINDOW.height),
  }),
  initial: { x: 48, y: 36 },
  View({ state, set }) {
    const view = { ...state, ...WINDOW };
    const handle = (
      <Handle
        name="Window"
        at={{ x: state.x + WINDOW.width, y: state.y + WINDOW.height }}
        color="teal"
        onMove={({ x, y }) =>
          set({ x: Math.max(0, Math.round(x - WINDOW.width)), y: Math.max(0, Math.round(y - WINDOW.height)) })
        }
      />
    );
    const over = (
      <>
        <Kept draw={smallGraph} />
        <rect class="curve" {...view} stroke="var(--teal)" />
      </>
    );
    return (
      <div class="panels">
        <div>
          <p class="panel-title" style={{ color: 'var(--violet)' }}>
            The player’s graph
            <span class="hint block">
              {TOWN.anchors.length} nodes and {TOWN.roads.length} edges
            </span>
          </p>
          <RoadMap network={TOWN} view={TOWN_VIEW} label="The whole town" over={over} pins={handle} unnamed />
        </div>
        <div>
          <p class="panel-title" style={{ color: 'var(--teal)' }}>
            The vehicles’ graph, in the window
            <span class="hint block">
              {countNodes()} nodes and {links().length} edges in all
            </span>
          </p>
          <RoadMap
            network={TOWN}
            view={view}
            land={TOWN_VIEW}
            label="The window, enlarged"
            over={
              <>
                <Kept draw={largeGraph} />
                <rect class="curve" {...view} stroke="var(--teal)" />
              </>
            }
            unnamed
          />
        </div>
      </div>
    );
  },
});
