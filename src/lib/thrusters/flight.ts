import { checkChoice, checkNumber, checkObject, checkPointWithin } from '../checks.ts';
import { createAllocator } from './allocator.ts';
import { createAutopilot, type Autopilot } from './autopilot.ts';
import type { Command, FlightModel, FlightState } from './flight-types.ts';
import { createKeyboard } from './keys.ts';
import { checkThrottles, columnOf, LARGEST, multiply, SMALLEST } from './matrix.ts';
import { advance, readModel, type Motion } from './motion.ts';
import type { Body } from './ship.ts';

/** One ship under one model of physics. It holds no state, so any number of ships can share it. */
export type Flight = {
  /** A state to begin from. Whatever is left out is zero. */
  start(
    motion?: Partial<Pick<FlightState, 'position' | 'velocity' | 'angle' | 'spin'>>,
  ): FlightState;
  /**
   * The state `dt` seconds later, from 0 to 60. It moves in whole steps of 1/120 s and carries the
   * rest over, so the path is the same at any frame rate.
   */
  step(state: FlightState, command: Command, dt: number): FlightState;
};

const STEP = 1 / 120;
const LONGEST_DT = 60;

function checkMotion(name: string, motion: Motion): void {
  checkObject(name, motion);
  checkPointWithin(`${name}.position`, motion.position, LARGEST);
  checkPointWithin(`${name}.velocity`, motion.velocity, LARGEST);
  checkNumber(`${name}.angle`, motion.angle, -LARGEST, LARGEST);
  checkNumber(`${name}.spin`, motion.spin, -LARGEST, LARGEST);
}

/**
 * Prepares to fly a ship, by throttles, by keys or on autopilot.
 *
 * The autopilot is at its best in a ship that can turn both ways without being pushed. Any other
 * spins and fires as its engines come round. That arrives in empty space, but with turn drag or
 * with inertia in ship coordinates it may only circle the point. A ship whose thrusters all turn
 * it the same way cannot be flown at all.
 *
 * @param body - From {@link shipBody}, or your own mass, inertia and thrusters.
 */
export function createFlight(body: Body, model: FlightModel = {}): Flight {
  checkObject('body', body);
  const { mass, inertia } = body;
  checkNumber('body.mass', mass, SMALLEST, LARGEST);
  checkNumber('body.inertia', inertia, SMALLEST, LARGEST);
  const allocator = createAllocator(body.thrusters);
  const thrusters = body.thrusters.map((thruster) => ({ ...thruster }));
  const columns = thrusters.map(columnOf);
  const physics = readModel(model);
  const keyboard = createKeyboard(allocator, columns, physics.impossibleKeys === 'try');
  // It needs the whole envelope, which a ship flown by acceleration never does.
  let built: Autopilot | undefined;
  const autopilot = (): Autopilot =>
    (built ??= createAutopilot({ mass, inertia, thrusters }, allocator, physics));

  function pilotFor(command: Command): (now: Motion) => number[] {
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
      case 'goto':
        checkPointWithin('command.point', command.point, LARGEST);
        return (now) =>
          autopilot()[command.type === 'face' ? 'face' : 'goTo'](now, command.point);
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
      checkMotion('motion', { position, velocity, angle, spin });
      return {
        position: { ...position },
        velocity: { ...velocity },
        angle,
        spin,
        throttles: columns.map(() => 0),
        spareTime: 0,
      };
    },
    step(state, command, dt) {
      checkMotion('state', state);
      checkNumber('state.spareTime', state.spareTime, -STEP, STEP);
      checkNumber('dt', dt, 0, LONGEST_DT);
      const pilot = pilotFor(command);
      // Frames that add up to a whole step in exact arithmetic may fall a hair short in floating point.
      const steps = Math.floor((state.spareTime + dt) / STEP + 1e-6);
      let motion: Motion = state;
      let { throttles } = state;
      for (let step = 0; step < steps; step++) {
        throttles = pilot(motion);
        const [fx, fy, torque] = multiply(columns, throttles);
        motion = advance(
          motion,
          { x: fx / mass, y: fy / mass },
          torque / inertia,
          physics,
          STEP,
        );
      }
      return { ...motion, throttles, spareTime: state.spareTime + dt - steps * STEP };
    },
  };
}
