import { lanesAt } from './arms.ts';
import type { Anchor } from './network.ts';

export type Move = 'left' | 'straight' | 'right';

/** From a lane into one arm to a lane out of another. */
export type Turn = { move: Move; lane: number; toArm: number; toLane: number };

const QUARTERS: Record<Move, number> = { left: 1, straight: 2, right: 3 };

/** Every way on from one arm. No two of them cross each other. */
export function turnsFrom(anchor: Anchor, arm: number): Turn[] {
  const count = anchor.arms[arm].in;
  if (anchor.kind === 'stop' || count === 0) return [];
  const exits = (move: Move): number => lanesAt(anchor, arm + QUARTERS[move]).out;

  // A lane with nothing straight ahead of it must turn. Left turns wait longer, so they get one first.
  const spare = Math.max(0, count - exits('straight'));
  const onlyLeft =
    exits('left') === 0 ? 0 : exits('right') === 0 ? spare : Math.ceil(spare / 2);
  const onlyRight = exits('right') === 0 ? 0 : spare - onlyLeft;

  const turns: Turn[] = [];
  function add(move: Move, lane: number, wanted: number): void {
    const toLane = Math.max(0, Math.min(exits(move) - 1, wanted));
    if (exits(move) > 0) turns.push({ move, lane, toArm: (arm + QUARTERS[move]) % 4, toLane });
  }
  for (let lane = 0; lane < count; lane++) {
    const fromKerb = count - 1 - lane;
    if (lane < Math.max(1, onlyLeft)) add('left', lane, lane);
    if (lane >= onlyLeft && fromKerb >= onlyRight) add('straight', lane, lane - onlyLeft);
    if (fromKerb < Math.max(1, onlyRight)) add('right', lane, exits('right') - 1 - fromKerb);
  }
  return turns;
}
