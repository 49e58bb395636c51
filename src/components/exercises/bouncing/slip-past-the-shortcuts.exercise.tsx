import type { ComponentChildren } from 'preact';
import * as v from 'valibot';
import { sweepCircle, type Circle } from '../../../lib/collisions/index.ts';
import { hitEnd, overlaps } from '../../../lib/collisions/internal.ts';
import { clearanceOf, distance, endNearest, lerp, minus, plus, type Vec2 } from '../../../lib/geometry/index.ts';
import { BallArt, Line, PLACE, PointHandle, WallArt } from '../../collisions/art/shapes.tsx';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { defineHandsExercise } from '../define-hands-exercise.tsx';
import { Capsule } from './Capsule.tsx';

type Move = { from: Vec2; to: Vec2 };
type Shortcut = {
  name: string;
  /** How it notices a hit, or null if it does not. It is asked only about moves that really hit. */
  notice: (move: Move) => string | null;
  /** What it looks at. */
  draw: (move: Move) => ComponentChildren;
};

const RADIUS = 6;
const WALL = { a: { x: 40, y: 42 }, b: { x: 60, y: 42 } };

const ballAt = (center: Vec2): Circle => ({ center, radius: RADIUS });
const sweep = ({ from, to }: Move, radius = RADIUS): ReturnType<typeof sweepCircle> =>
  sweepCircle({ center: from, radius }, minus(to, from), WALL);
const nearerEnd = ({ from }: Move): Vec2 => (distance(from, WALL.a) <= distance(from, WALL.b) ? WALL.a : WALL.b);

function inSteps(name: string, count: number): Shortcut {
  const ballsOf = ({ from, to }: Move): Circle[] =>
    Array.from({ length: count }, (_, step) => ballAt(lerp(from, to, (step + 1) / count)));
  return {
    name,
    notice(move) {
      const step = ballsOf(move).findIndex((ball) => overlaps(ball, WALL)) + 1;
      if (step === 0) return null;
      return `the ball overlaps the wall ${count === 1 ? 'where the move ends' : `after step ${step}`}`;
    },
    draw: (move) =>
      ballsOf(move).map((ball) => <BallArt {...ball} color={overlaps(ball, WALL) ? 'red' : 'gold'} faint />),
  };
}

const CENTRE_ONLY: Shortcut = {
  name: 'The centre’s path',
  notice: (move) => sweep(move, 0) && 'the ball’s centre crosses the wall',
  draw: ({ from, to }) => <Capsule wall={{ a: from, b: to }} radius={1} />,
};

const SIDES_ONLY: Shortcut = {
  name: 'The flat sides',
  notice: (move) =>
    endNearest(WALL, lerp(move.from, move.to, sweep(move)!.t)) ? null : 'the centre enters the capsule by a flat side',
  draw: () => <Capsule wall={WALL} radius={RADIUS} ends="butt" />,
};

const ONE_END: Shortcut = {
  name: 'Sides and nearer end',
  notice(move) {
    const hit = hitEnd(ballAt(move.from), minus(move.to, move.from), nearerEnd(move));
    return SIDES_ONLY.notice(move) ?? (hit && hit.t <= 1 ? 'the ball meets the end that it starts nearer to' : null);
  },
  draw: (move) => (
    <>
      {SIDES_ONLY.draw(move)}
      <Capsule wall={{ a: nearerEnd(move), b: nearerEnd(move) }} radius={RADIUS} />
    </>
  ),
};

const startsClear = ({ from }: Move): boolean => clearanceOf(WALL, from).gap > RADIUS;

export default defineHandsExercise<Move, Shortcut>({
  id: 'slip-past-the-shortcuts',
  version: 1,
  title: 'Slip past five shortcuts',
  description:
    'A wall, and the two ends of a ball’s move to drag. It shows where the ball really first touches the wall, and ' +
    'what one of five simpler tests looks at.',
  schema: v.object({ from: v.object(PLACE), to: v.object(PLACE) }),
  initial: { from: { x: 10, y: 46 }, to: { x: 50, y: 38 } },
  worked: { from: { x: 44, y: 7 }, to: { x: 76, y: 60 } },
  cases: () => [inSteps('The end of the move', 1), CENTRE_ONLY, SIDES_ONLY, ONE_END, inSteps('Four short steps', 4)],
  judge(move, { name, notice }) {
    if (!startsClear(move)) return 'The ball starts out touching the wall. It must start clear.';
    if (!sweep(move)) return 'The ball never touches the wall, so there is no hit to miss.';
    const how = notice(move);
    return how && `“${name}” notices the hit, because ${how}.`;
  },
  View({ state: move, set, given: { name, notice, draw } }) {
    const contact = sweep(move);
    const stop = plus(move.from, minus(move.to, move.from), contact?.t ?? 1);
    const labelSide = move.from.y < 2 * RADIUS ? 1 : -1;
    const verdict = !startsClear(move) ? '–' : contact && notice(move) ? 'hit' : 'no hit';
    return (
      <>
        <Stage view={{ width: 100, height: 70 }} label="The ball and the wall">
          <Drawing>
            {draw(move)}
            <WallArt walls={[WALL]} />
            <Line points={[stop, move.to]} color="muted" dashed />
            <BallArt {...ballAt(move.from)} color="blue" faint />
            {contact && <BallArt {...ballAt(stop)} color="teal" faint />}
            <Line points={[move.from, stop]} color="blue" />
          </Drawing>
          <Label at={plus(move.from, { x: 0, y: RADIUS }, labelSide)} dy={10 * labelSide} color="blue">
            start
          </Label>
          <PointHandle name="End of the move" at={move.to} color="violet" onMove={(to) => set({ to })} />
          <PointHandle name="Start of the move" at={move.from} color="blue" onMove={(from) => set({ from })} />
        </Stage>
        <Readouts>
          <Readout label="The whole sweep" color="teal" glyph="dot">
            {contact ? `hit at t = ${formatNumber(contact.t, 2)}` : 'no hit'}
          </Readout>
          <Readout label={name} color="gold" glyph="tile">
            {verdict}
          </Readout>
        </Readouts>
      </>
    );
  },
});
