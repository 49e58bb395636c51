import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { clamp } from '../../lib/geometry/index.ts';
import { createWalker } from '../../lib/walking/index.ts';
import { useSimulation } from '../kit/clock/use-simulation.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { once } from '../kit/lazy.ts';
import { useGamePad } from '../kit/pad/use-game-pad.tsx';
import { Handle } from '../kit/stage/Handle.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { GroundArt } from './art/GroundArt.tsx';
import { NinjaArt } from './art/NinjaArt.tsx';
import { place, read, viewOf } from './art/units.ts';
import { groundOf, HIGHEST_KNOT, KNOTS, knotX, LANDSCAPES, WORLD_WIDTH, type Landscape } from './world/grounds.ts';
import { carriedOnto, setOff, travel, type Journey } from './world/patrol.ts';

const GAITS = ['sneak', 'walk', 'run'] as const;
const SURFACES = [
  { value: 'hills', label: 'Hills' },
  { value: 'stairs', label: 'Stairs' },
] as const;
/** The handles sit this far under the surface, clear of the feet. */
const BURIED = 0.32;

type State = Landscape & { gait: (typeof GAITS)[number] };
/** `leapFrom` is the last footprint that was planned when a leap was asked for. */
type Outing = Journey & { steered: boolean; leapFrom: number | null };

export default defineFigure<State>({
  id: 'ninja',
  version: 1,
  title: 'A ninja on ground that you shape',
  description:
    'A stick figure walks to and fro over hills or stairs. Drag the seven handles up and down to reshape the ground. ' +
    'Steer with A and D, leap with W, and choose a sneak, a walk or a run.',
  wide: true,
  autoplay: true,
  schema: v.object({
    heights: v.pipe(v.array(numberFrom(0, HIGHEST_KNOT)), v.length(KNOTS)),
    stairs: v.boolean(),
    gait: v.picklist(GAITS),
  }),
  initial: { ...LANDSCAPES.hills, gait: 'walk' },
  View({ state, set }) {
    const { heights, stairs, gait } = state;
    const land = useMemo(() => <GroundArt ground={groundOf(state)} />, [heights, stairs]);
    const walker = useMemo(() => createWalker(groundOf(state)), [land]);
    // Once it is under way, a drag has no need of the first walk.
    const firstWalk = useMemo(() => once(() => setOff(state, gait)), [walker, gait]);
    const { between, isDown, isPressed, listeners, pad } = useGamePad(
      { KeyA: 'left', KeyW: 'leap', KeyD: 'right' },
      {},
      (code) => play((now) => ({ ...now, steered: true, ...(code === 'KeyW' && { leapFrom: now.state.ahead }) })),
    );
    const {
      world: outing,
      hasRun,
      play,
    } = useSimulation<Outing>({
      start: () => ({ ...firstWalk().journey, steered: false, leapFrom: null }),
      step(now, dt) {
        // A tap is remembered until the next footprint is chosen.
        const leaping = isDown('KeyW') || now.leapFrom === now.state.ahead;
        const steer = now.steered ? between('KeyA', 'KeyD') || (leaping ? now.heading : 0) : null;
        const next = travel(walker, now, steer, leaping ? 'jump' : gait, dt);
        const leapFrom = next.state.resting || next.state.ahead !== now.leapFrom ? null : now.leapFrom;
        return { ...now, ...next, leapFrom };
      },
      adaptOn: [firstWalk],
      adapt: (now) => ({ ...now, state: carriedOnto(state, now.state) }),
      isAtRest: (now) => now.steered && !isPressed && now.state.resting && now.leapFrom === null,
    });

    return (
      <div {...listeners}>
        <div class="steering" role="application" aria-label="Steering: A, D and W" tabIndex={0}>
          <Stage view={viewOf(0, WORLD_WIDTH, -0.6, 3.5)} label="The ninja and the ground">
            <Drawing>
              {land}
              {!hasRun && <NinjaArt poses={firstWalk().trace} onion />}
              <NinjaArt poses={[walker.pose(outing.state)]} />
            </Drawing>
            {heights.map((height, index) => (
              <Handle
                name={`Ground height ${index + 1}`}
                at={place({ x: knotX(index), y: height - BURIED })}
                color="gold"
                step={5}
                text={height.toFixed(2)}
                onMove={(point) =>
                  set({
                    heights: heights.with(
                      index,
                      clamp(Math.round(100 * (read(point).y + BURIED)) / 100, 0, HIGHEST_KNOT),
                    ),
                  })
                }
              />
            ))}
          </Stage>
        </div>
        {pad}
        <Choice
          label="Gait"
          value={gait}
          options={GAITS.map((value) => ({ value, label: value[0].toUpperCase() + value.slice(1) }))}
          onChange={(next) => set({ gait: next })}
        />
        <Choice
          label="Ground"
          value={stairs ? 'stairs' : 'hills'}
          options={SURFACES}
          onChange={(next) => set({ stairs: next === 'stairs' })}
        />
      </div>
    );
  },
});
