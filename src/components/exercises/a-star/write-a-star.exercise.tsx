import * as v from 'valibot';
import { lerp, type Vec2 } from '../../../lib/geometry/index.ts';
import { aStar, type Route } from '../../../lib/pathfinding/index.ts';
import { createRandom, randomBelow } from '../../../lib/random/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { paint } from '../../kit/palette.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing, Pin, Stage } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { listOf } from '../result-schemas.ts';
import * as starter from './write-a-star.cell.ts';
import code from './write-a-star.cell.ts?cell';

type Edges = { to: number; cost: number }[][];
type Inputs = [edges: Edges, h: number[], start: number, goal: number];

const [COLUMNS, NODES] = [4, 12];
const NODE_LIST = listOf(integerFrom(0, NODES - 1));
const placeOf = (node: number): Vec2 => ({ x: node % COLUMNS, y: Math.floor(node / COLUMNS) });

function cheapest(edges: Edges, start: number, goal: number): Route<number> | null {
  const neighbors = (node: number) => edges[node].map(({ to, cost }) => ({ node: to, cost }));
  return aStar({ start, isGoal: (node) => node === goal, neighbors });
}

/** Undefined if the route takes a step that the graph does not have. */
function costOf(edges: Edges, route: readonly number[]): number | undefined {
  const steps = route.slice(1).map((node, at) => edges[route[at]].find(({ to }) => to === node)?.cost ?? NaN);
  const total = steps.reduce((sum, cost) => sum + cost, 0);
  return Number.isNaN(total) ? undefined : total;
}

/** Half of the nodes have their true cost as their heuristic and the rest have 0, which is admissible and inconsistent. */
function graphOf(seed: number, { goal = NODES - 1, cutOff = false } = {}): Inputs {
  const random = createRandom(seed);
  const edges: Edges = Array.from({ length: NODES }, () => []);
  for (let node = 0; node < NODES; node++) {
    for (const to of [placeOf(node).x < COLUMNS - 1 ? node + 1 : NODES, node + COLUMNS]) {
      if (to >= NODES || (cutOff && to === goal)) continue;
      const cost = 1 + randomBelow(random, 9);
      edges[node].push({ to, cost });
      edges[to].push({ to: node, cost });
    }
  }
  return [edges, edges.map((_, node) => (random() < 0.5 ? 0 : (cheapest(edges, node, goal)?.cost ?? 0))), 0, goal];
}

export default defineCodeExercise<Inputs, { route: number[] | null; expanded: number[] }>({
  id: 'write-a-star',
  title: 'Write A*',
  description:
    'A function to edit, and a small graph with a cost on each edge and a heuristic at each node. It shows the route ' +
    'that your code returns beside the cheapest one.',
  code,
  starter,
  name: 'findRoute',
  cases: () => [
    ...Array.from({ length: 18 }, (_, seed) => graphOf(seed + 1)),
    graphOf(19, { cutOff: true }),
    graphOf(20, { goal: 0 }),
  ],
  result: {
    expected: '{ route, expanded }, as two lists of nodes, or with null for the route',
    schema: v.object({ route: v.nullable(NODE_LIST), expanded: NODE_LIST }),
  },
  judge([edges, h, start, goal], { route, expanded }) {
    const best = cheapest(edges, start, goal);
    if (!route || !best) {
      if (best) return `You returned null, but a route exists, and costs ${best.cost}.`;
      return route && 'No route reaches the goal, so the answer is null.';
    }
    if (route[0] !== start || route.at(-1) !== goal) return `The route must begin with ${start} and end with ${goal}.`;
    const cost = costOf(edges, route);
    if (cost === undefined) return 'Your route takes a step that is not an edge.';
    if (cost !== best.cost) return `Your route costs ${cost}, and the cheapest costs ${best.cost}.`;
    const skipped = route.slice(0, -1).find((node) => !expanded.includes(node));
    if (skipped !== undefined) return `Node ${skipped} is on your route, so it must be in your list of expanded nodes.`;
    const lowestF = (node: number): number => (cheapest(edges, start, node)?.cost ?? Infinity) + h[node];
    const wasted = expanded.find((node) => lowestF(node) > cost);
    if (wasted === undefined) return null;
    return `The route is right, but A* never expands node ${wasted}: its f is at least ${lowestF(wasted)}, and the route costs ${cost}.`;
  },
  View({ inputs: [edges, h, start, goal], result }) {
    const best = cheapest(edges, start, goal);
    const links = edges.flatMap((out, from) => out.filter(({ to }) => to > from).map((edge) => ({ ...edge, from })));
    const line = (route: readonly number[] | null | undefined): string => polyline(route?.map(placeOf) ?? []);
    return (
      <>
        <Stage view={{ x: -0.35, y: -0.4, width: 3.7, height: 2.8 }} label="The graph">
          <Drawing>
            <path class="curve" d={links.map(({ from, to }) => line([from, to])).join('')} stroke="var(--rule)" />
            <path class="curve" d={line(best?.path)} stroke={paint('gold')} opacity={0.35} style="stroke-width:14px" />
            <path class="curve" d={line(result?.route)} stroke={paint('violet')} style="stroke-width:4px" />
          </Drawing>
          {links.map(({ from, to, cost }) => (
            <Label at={lerp(placeOf(from), placeOf(to), 0.5)} {...(to === from + 1 ? { dy: -15 } : { dx: -15 })}>
              {cost}
            </Label>
          ))}
          {h.map((estimate, node) => (
            <>
              <Pin at={placeOf(node)}>
                <circle
                  r={14}
                  fill={
                    result?.expanded.includes(node)
                      ? 'color-mix(in srgb, var(--violet) 22%, var(--paper))'
                      : 'var(--paper)'
                  }
                  stroke="var(--ink)"
                  stroke-width={[start, goal].includes(node) ? 3 : 1}
                />
              </Pin>
              <Label at={placeOf(node)}>{node}</Label>
              <Label at={placeOf(node)} dx={8} dy={21} anchor="start" color="red">
                {estimate}
              </Label>
            </>
          ))}
        </Stage>
        <p class="hint">
          From {start} to {goal}. The red number at a node is its heuristic, and those that you expanded are tinted.
        </p>
        <Readouts>
          <Readout label="Your route" color="violet" glyph="line">
            {(result?.route && costOf(edges, result.route)) ?? '–'}
          </Readout>
          <Readout label="The cheapest" color="gold" glyph="line">
            {best?.cost ?? 'none'}
          </Readout>
        </Readouts>
      </>
    );
  },
});
