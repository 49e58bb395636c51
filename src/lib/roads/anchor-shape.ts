import type { Bezier, Placement } from '../curves/index.ts';
import { stepFrom } from '../curves/internal.ts';
import { armsOf, lanePose, type Arm } from './arms.ts';
import { corner, sweep } from './join.ts';
import { CENTRE_GAP, divider, outlineOf, type Marking } from './marking.ts';
import { LANE_WIDTH, type Anchor } from './network.ts';
import { turnsFrom, type Move, type Turn } from './turns.ts';

/** How far a truck stop's yard runs behind its middle. */
const YARD_BACK = 4;
const ARROW_START = 6.4;

/** The ground that an anchor covers, and its paint. */
export type AnchorShape = {
  /** The anchor's id. */
  id: number;
  /** A closed path round the asphalt. */
  outline: Bezier[];
  /** The paint on it. */
  markings: Marking[];
};

/** A stem along the lane, and a branch with a head for each move. */
function arrow(tail: Placement, moves: readonly Move[]): Marking {
  const at = (ahead: number, aside = 0) => stepFrom(tail, ahead, aside);
  const path = moves.flatMap((move): Bezier[] => {
    if (move === 'straight')
      return [
        [at(2), at(4.6)],
        [at(3.7, -0.5), at(4.6)],
        [at(4.6), at(3.7, 0.5)],
      ];
    const side = move === 'right' ? 1 : -1;
    const tip = at(2.8, 1.3 * side);
    return [
      [at(2), at(2.8), tip],
      [at(2.3, 0.7 * side), tip],
      [tip, at(3.3, 0.7 * side)],
    ];
  });
  return { kind: 'arrow', path: [[at(0), at(2)], ...path] };
}

function armMarkings(arm: Arm, turns: readonly Turn[]): Marking[] {
  const { axis, mouth, reach } = arm;
  const along = (aside: number): Bezier[] => [
    [stepFrom(axis, mouth, aside), stepFrom(axis, reach, aside)],
  ];
  const movesOf = (lane: number): Move[] =>
    turns.filter((turn) => turn.lane === lane).map(({ move }) => move);
  const markings: Marking[] = [];
  if (arm.in > 0 && arm.out > 0)
    for (const side of [-1, 1])
      markings.push({ kind: 'centre', path: along(side * CENTRE_GAP) });
  for (let lane = 1; lane < arm.out; lane++) markings.push(divider(along(lane * LANE_WIDTH)));
  for (let lane = 1; lane < arm.in; lane++) {
    const path = along(-lane * LANE_WIDTH);
    const mustTurn =
      turns.length > 0 && [lane - 1, lane].some((one) => !movesOf(one).includes('straight'));
    markings.push(mustTurn ? { kind: 'turn-lane', path } : divider(path));
  }
  if (turns.length === 0) return markings;
  markings.push({
    kind: 'stop',
    path: [[stepFrom(axis, mouth), stepFrom(axis, mouth, -arm.in * LANE_WIDTH)]],
  });
  for (let lane = 0; lane < arm.in; lane++)
    markings.push(arrow(lanePose(arm, 'in', lane, mouth + ARROW_START), movesOf(lane)));
  return markings;
}

/** The kerb from the right of one arm's end to the left of the next one's. */
function kerb(arm: Arm, next: Arm, isCorner: boolean): Bezier[] {
  const [right, left] = [arm.out * LANE_WIDTH, next.in * LANE_WIDTH];
  const from = { ...stepFrom(arm.axis, arm.mouth, right), heading: arm.axis.heading + Math.PI };
  const to = { ...stepFrom(next.axis, next.mouth, -left), heading: next.axis.heading };
  return [
    [stepFrom(arm.axis, arm.reach, right), stepFrom(from, 0)],
    ...(isCorner ? corner(from, to) : [sweep(from, to)]),
    [stepFrom(to, 0), stepFrom(next.axis, next.reach, -left)],
  ];
}

function yard({ axis, reach, in: lanesIn, out }: Arm): Bezier[] {
  const [right, left] = [out * LANE_WIDTH, -lanesIn * LANE_WIDTH];
  const corners = [
    [reach, right],
    [-YARD_BACK, right],
    [-YARD_BACK, left],
    [reach, left],
  ];
  const points = corners.map(([ahead, aside]) => stepFrom(axis, ahead, aside));
  return points.slice(1).map((point, i) => [points[i], point]);
}

export function anchorShape(anchor: Anchor): AnchorShape {
  const arms = armsOf(anchor);
  const edges =
    anchor.kind === 'stop'
      ? [yard(arms[0])]
      : arms.map((arm, i) =>
          kerb(arm, arms[(i + 1) % arms.length], anchor.kind === 'crossing' || i < 2),
        );
  return {
    id: anchor.id,
    outline: outlineOf(edges),
    markings: [
      ...edges.map((path): Marking => ({ kind: 'edge', path })),
      ...arms.flatMap((arm, index) => armMarkings(arm, turnsFrom(anchor, index))),
    ],
  };
}
