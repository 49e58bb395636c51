import { copy2, type Vec2 } from '../geometry/index.ts';
import {
  checkChoice,
  checkNumber,
  checkObject,
  checkPointWithin,
  secondsToRun,
} from '../checks.ts';
import { createAllocator } from './allocator.ts';
import { createAutopilot, type Autopilot } from './autopilot.ts';
import type { Command, FlightModel, FlightState } from './flight-types.ts';
import { STILL } from './helm.ts';
import { createKeyboard } from './keys.ts';
import { checkThrottles, columnOf, LARGEST, multiply, SMALLEST } from './matrix.ts';
import { advance, readModel, STEP, type Flying, type Motion } from './motion.ts';
import type { ShipBody } from './ship.ts';

/** One ship under one model of physics. It holds no state, so any number of ships can share it. */
export type Flight = {
  /** A state to begin from. Whatever is left out is zero. */
  start(
    motion?: Partial<Pick<FlightState, 'position' | 'velocity' | 'angle' | 'spin'>>,
  ): FlightState;
  /**
   * The state `dt` seconds later, or 60 s later after a longer pause. It moves in whole steps of
   * 1/120 s and carries the rest over, so the path is the same at any frame rate.
   */
  step(state: FlightState, command: Command, dt: number): FlightState;
  /**
   * The throttles that obey a command now, for a game that moves its ships itself. Give `createFlight`
   * the drag and gravity that your game has. Ask 30 times a second or more, and 60 for a ship that cannot
   * turn without pushing itself, which otherwise may take minutes to settle.
   *
   * @param motion - Put the last answer in `throttles`. A ship that spins to steer needs it to stop.
   */
  throttles(
    motion: Pick<FlightState, 'position' | 'velocity' | 'angle' | 'spin'> & {
      throttles?: readonly number[];
    },
    command: Command,
  ): number[];
  /**
   * Why the autopilot cannot bring this ship to rest, as a sentence, or null if it can.
   *
   * @param position - Where, if gravity differs from place to place.
   */
  whyUnflyable(position?: Vec2): string | null;
};

const LONGEST_DT = 60;

function readMotion(name: string, motion: Motion): Motion {
  checkObject(name, motion);
  const { position, velocity, angle, spin } = motion;
  checkPointWithin(`${name}.position`, position, LARGEST);
  checkPointWithin(`${name}.velocity`, velocity, LARGEST);
  checkNumber(`${name}.angle`, angle, -LARGEST, LARGEST);
  checkNumber(`${name}.spin`, spin, -LARGEST, LARGEST);
  return { position: copy2(position), velocity: copy2(velocity), angle, spin };
}

/**
 * Prepares to fly a ship, by throttles, by keys or on autopilot.
 *
 * The autopilot brings a ship to rest, and then stops firing unless it must hold the ship up.
 * {@link Flight.whyUnflyable} tells you if a ship is beyond it.
 *
 * @param body - From {@link shipBody}, or your own mass, inertia and thrusters.
 */
export function createFlight(body: ShipBody, model: FlightModel = {}): Flight {
  checkObject('body', body);
  const { mass, inertia } = body;
  checkNumber('body.mass', mass, SMALLEST, LARGEST);
  checkNumber('body.inertia', inertia, SMALLEST, LARGEST);
  const allocator = createAllocator(body.thrusters);
  const thrusters = body.thrusters.map(({ x, y, fx, fy }) => ({ x, y, fx, fy }));
  const columns = thrusters.map(columnOf);
  const idle = columns.map(() => 0);
  const physics = readModel(model);
  const keyboard = createKeyboard(allocator, columns, physics.impossibleKeys === 'try');
  // It needs the whole envelope, which a ship flown by acceleration never does.
  let built: Autopilot | undefined;
  const autopilot = (): Autopilot =>
    (built ??= createAutopilot({ mass, inertia, thrusters }, allocator, physics));

  function pilotFor(command: Command): (now: Flying) => number[] {
    checkObject('command', command);
    checkChoice('command.type', command.type, [
      'throttles',
      'acceleration',
      'velocity',
      'brake',
      'face',
      'goto',
    ]);
    switch (command.type) {
      case 'throttles':
        checkThrottles('command.throttles', command.throttles, columns.length);
        return () => [...command.throttles];
      case 'brake':
        return autopilot().brake;
      case 'face':
      case 'goto': {
        const { type, point, within } = command;
        checkPointWithin('command.point', point, LARGEST);
        if (within !== undefined) checkNumber('command.within', within, SMALLEST, LARGEST);
        return (now) => autopilot()[type === 'face' ? 'face' : 'goTo'](now, point, within);
      }
      default: {
        for (const key of ['forward', 'right', 'turn'] as const)
          checkNumber(`command.${key}`, command[key] ?? 0, -1, 1);
        if (command.type === 'velocity') return (now) => autopilot().holdVelocity(now, command);
        const throttles = keyboard(command);
        return () => throttles;
      }
    }
  }

  return {
    start(motion = {}) {
      checkObject('motion', motion);
      const {
        position = { x: 0, y: 0 },
        velocity = { x: 0, y: 0 },
        angle = 0,
        spin = 0,
      } = motion;
      return {
        ...readMotion('motion', { position, velocity, angle, spin }),
        throttles: [...idle],
        spareTime: 0,
      };
    },
    step(state, command, dt) {
      let motion = readMotion('state', state);
      checkNumber('state.spareTime', state.spareTime, -STEP, STEP);
      const seconds = state.spareTime + secondsToRun(dt, LONGEST_DT);
      const pilot = pilotFor(command);
      // Frames that add up to a whole step in exact arithmetic may fall a hair short in floating point.
      const steps = Math.floor(seconds / STEP + 1e-6);
      let { throttles } = state;
      for (let step = 0; step < steps; step++) {
        throttles = pilot({ ...motion, throttles });
        const [fx, fy, torque] = multiply(columns, throttles);
        motion = advance(
          motion,
          { x: fx / mass, y: fy / mass },
          torque / inertia,
          physics,
          STEP,
        );
      }
      return { ...motion, throttles, spareTime: seconds - steps * STEP };
    },
    throttles(motion, command) {
      const now = readMotion('motion', motion);
      const { throttles = idle } = motion;
      checkThrottles('motion.throttles', throttles, columns.length);
      return pilotFor(command)({ ...now, throttles });
    },
    whyUnflyable(position = STILL) {
      checkPointWithin('position', position, LARGEST);
      return autopilot().whyUnflyable({ position, velocity: STILL, angle: 0, spin: 0 });
    },
  };
}
