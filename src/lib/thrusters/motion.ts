import {
  checkChoice,
  checkFlag,
  checkNumber,
  checkObject,
  checkPointWithin,
} from '../checks.ts';
import { copy2, plus, rotate, scale, type Vec2 } from '../geometry/index.ts';
import type { Drag, FlightModel, FlightState } from './flight-types.ts';
import { LARGEST } from './matrix.ts';

export type Physics = Required<Omit<FlightModel, 'gravity'>> & {
  gravityOn: (now: Motion) => Vec2;
};
export type Motion = Pick<FlightState, 'position' | 'velocity' | 'angle' | 'spin'>;
/** With what the thrusters did last. */
export type Flying = Motion & { throttles: readonly number[] };

/** Seconds. */
export const STEP = 1 / 120;
const NO_DRAG: Drag = { law: 'linear', strength: 0 };

export function readModel(model: FlightModel): Physics {
  checkObject('model', model);
  const {
    inertia = 'world',
    turnInertia = true,
    responseTime = 1,
    impossibleKeys = 'nothing',
  } = model;
  checkChoice('model.inertia', inertia, ['world', 'ship', 'none']);
  checkChoice('model.impossibleKeys', impossibleKeys, ['nothing', 'try']);
  checkFlag('model.turnInertia', turnInertia);
  checkNumber('model.responseTime', responseTime, 0.001, 1000);
  const [drag, turnDrag] = (['drag', 'turnDrag'] as const).map((name): Drag => {
    const given = model[name] ?? NO_DRAG;
    if (typeof given === 'function') return given;
    checkChoice(`model.${name}.law`, given.law, ['constant', 'linear', 'quadratic']);
    checkNumber(`model.${name}.strength`, given.strength, 0, LARGEST);
    return { law: given.law, strength: given.strength };
  });
  const gravityOn = readGravity(model.gravity ?? { x: 0, y: 0 });
  return { inertia, drag, turnInertia, turnDrag, responseTime, impossibleKeys, gravityOn };
}

function readGravity(given: NonNullable<FlightModel['gravity']>): Physics['gravityOn'] {
  if (typeof given === 'function') {
    return ({ position, velocity }) => {
      const pull = given(position, velocity);
      checkPointWithin('The result of model.gravity', pull, LARGEST);
      return pull;
    };
  }
  checkPointWithin('model.gravity', given, LARGEST);
  const pull = copy2(given);
  return () => pull;
}

// #region drag
/** The speed that is left after `dt` seconds of drag. It never goes below zero. */
export function slowed(speed: number, drag: Drag, dt: number): number {
  if (typeof drag === 'function') return slowedBy(drag, speed, dt);
  const k = drag.strength;
  switch (drag.law) {
    case 'constant':
      return Math.max(0, speed - k * dt);
    case 'linear':
      return speed * Math.exp(-k * dt);
    case 'quadratic':
      return speed / (1 + k * speed * dt);
  }
}
// #endregion

function slowedBy(drag: (speed: number) => number, speed: number, dt: number): number {
  const rate = drag(speed);
  checkNumber('The result of a drag function', rate, 0, Infinity);
  return Math.max(0, speed - rate * dt);
}

/** The speed that drag takes off each second. */
export function dragAt(speed: number, drag: Drag): number {
  if (typeof drag !== 'function' && drag.strength === 0) return 0;
  return (speed - slowed(speed, drag, 1e-3)) / 1e-3;
}

function dragged(velocity: Vec2, drag: Drag, dt: number): Vec2 {
  const speed = Math.hypot(velocity.x, velocity.y);
  return speed === 0 ? velocity : scale(velocity, slowed(speed, drag, dt) / speed);
}

/** One step, with `push` in the ship's axes. Both it and `twist` are accelerations. */
export function advance(
  before: Motion,
  push: Vec2,
  twist: number,
  physics: Physics,
  dt: number,
): Motion {
  const { inertia, turnInertia, responseTime } = physics;
  const spun = before.spin + twist * dt;
  const spin = turnInertia
    ? Math.sign(spun) * slowed(Math.abs(spun), physics.turnDrag, dt)
    : twist * responseTime;
  const turned = (turnInertia ? (before.spin + spin) / 2 : spin) * dt;

  // Gravity is read half way through the step. Read at the start, it would widen every orbit.
  const midway = { ...before, position: plus(before.position, before.velocity, dt / 2) };
  const thrust = plus(rotate(push, before.angle + turned / 2), physics.gravityOn(midway));
  const kept = inertia === 'ship' ? rotate(before.velocity, turned) : before.velocity;
  const velocity =
    inertia === 'none'
      ? scale(thrust, responseTime)
      : dragged({ x: kept.x + thrust.x * dt, y: kept.y + thrust.y * dt }, physics.drag, dt);
  const from = inertia === 'none' ? velocity : before.velocity;
  const position = {
    x: before.position.x + ((from.x + velocity.x) / 2) * dt,
    y: before.position.y + ((from.y + velocity.y) / 2) * dt,
  };
  return { position, velocity, angle: before.angle + turned, spin };
}
