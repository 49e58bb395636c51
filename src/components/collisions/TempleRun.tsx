import * as v from 'valibot';
import { createScene } from '../../lib/isometric/index.ts';
import { Block, gridLines, masonry } from '../isometric/art/blocks.tsx';
import { Painting } from '../isometric/art/Painting.tsx';
import { Robot } from '../isometric/art/Robot.tsx';
import { onScreen, vec, viewAround, worldLine, worldLoop, type Tone } from '../isometric/art/screen.ts';
import { useSimulation } from '../kit/clock/use-simulation.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { round } from '../kit/format.ts';
import { useGamePad } from '../kit/pad/use-game-pad.tsx';
import { Kept } from '../kit/stage/Kept.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import './art/collisions.css';
import { DEPTH, huntOf, IDOL, NEW_GAME, PARTS, play, type Game, type Kind } from './world/temple.ts';

const TONES: Record<Kind, Tone> = {
  wall: 'sandstone',
  floor: 'paving',
  stair: 'stone',
  pillar: 'marble',
  lintel: 'marble',
};
const NEWS = { caught: 'Caught! Try again.', fell: 'You fell. Try again.', won: 'The gem is yours.' };
const KEYS = { KeyA: 'up left', KeyW: 'up right', KeyS: 'down left', KeyD: 'down right' };
const GEM = { position: IDOL, radius: 0.25, height: 0.9 };
const PIT_FLOOR = [vec(0, 0, DEPTH), vec(11, 0, DEPTH), vec(11, 9, DEPTH), vec(0, 9, DEPTH)];
const BOXES = PARTS.map(({ box }) => box);
const VIEW = viewAround(BOXES);
const scene = createScene(BOXES);
const pair = (on: string, off: string) => [
  { value: 1, label: on },
  { value: 0, label: off },
];

const stonework = ({ kind, box }: (typeof PARTS)[number]) => (
  <Block box={box} tone={TONES[kind]} lines={kind === 'wall' ? masonry(box) : gridLines(box)} />
);

export default defineFigure({
  id: 'temple-run',
  version: 1,
  title: 'A temple to rob',
  description:
    'Steer the violet robot with W, A, S and D, and jump with J. Climb the stairs on the left, run along the gallery ' +
    'and leap the gap to reach the gem. An orange guard hunts you along a dashed route, and cannot jump.',
  wide: true,
  autoplay: true,
  schema: v.object({ hunts: v.boolean(), assist: v.boolean() }),
  initial: { hunts: true, assist: true },
  View({ state, set }) {
    const { between, isPressed, listeners, pad } = useGamePad({ ...KEYS, KeyJ: 'jump' }, {}, (code) =>
      simulation.play((now) => ({
        game: now.started ? now.game : NEW_GAME,
        started: true,
        jump: now.jump || code === 'KeyJ',
      })),
    );
    const routeIn = (game: Game) => (state.hunts ? huntOf(game) : []);
    const simulation = useSimulation({
      start: () => ({ game: NEW_GAME, started: false, jump: false }),
      step({ game, jump }, dt) {
        const heading = { x: between('KeyA', 'KeyD'), y: between('KeyW', 'KeyS') };
        const next = play(game, { ...state, heading, jump }, dt);
        // After a loss, the guard waits for the next key.
        return { game: next, started: next.hero !== NEW_GAME.hero, jump: false };
      },
      isAtRest: ({ game, started, jump }) =>
        !started || !(isPressed || jump || routeIn(game).length > 0 || !game.hero.grounded || !game.guard.grounded),
    });
    const { game } = simulation.world;
    const route = routeIn(game);

    const gem = onScreen({ ...IDOL, z: IDOL.z + 0.45 });
    const actors = [
      <Robot actor={game.hero} tone="violet" />,
      <Robot actor={game.guard} tone={state.hunts ? 'orange' : 'dusk'} />,
      game.news !== 'won' && (
        <g transform={`translate(${round(gem.x)} ${round(gem.y)})`}>
          <path d="M0-17L11-3L0 15L-11-3Z" fill="#f2b62c" stroke="#805c00" />
          <path d="M0-17L-11-3L0 15L-2-2Z" fill="#ffe08a" />
        </g>
      ),
    ];
    return (
      <div class="diagonal-pad" {...listeners}>
        <div class="playfield" role="application" aria-label="Steering: W, A, S, D and J" tabIndex={0}>
          <Stage view={VIEW} label="The temple">
            <Drawing>
              <path d={worldLoop(PIT_FLOOR)} fill="#1d1a24" />
              <Painting
                pieces={scene.place([game.hero, game.guard, GEM])}
                sprite={(index) =>
                  index < PARTS.length ? <Kept draw={stonework} of={PARTS[index]} /> : actors[index - PARTS.length]
                }
              />
              <path class="curve" stroke-dasharray="2 7" stroke="var(--orange)" d={worldLine(...route)} />
            </Drawing>
          </Stage>
        </div>
        <p class="panel-title" role="status">
          {game.news ? NEWS[game.news] : 'Get the gem.'}
        </p>
        {pad}
        <Choice
          label="The guard"
          value={Number(state.hunts)}
          options={pair('Hunts', 'Sleeps')}
          onChange={(on) => set({ hunts: on === 1 })}
        />
        <Choice
          label="Jump assist"
          value={Number(state.assist)}
          options={pair('On', 'Off')}
          onChange={(on) => set({ assist: on === 1 })}
        />
      </div>
    );
  },
});
