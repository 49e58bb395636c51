import type { Vec2 } from '../geometry/index.ts';

/** Where a ship is and how it moves. The world's y axis points up, and at angle 0 the nose does too. */
export type FlightState = {
  /** Of the centre of mass. */
  position: Vec2;
  /** In the world's axes, a second. */
  velocity: Vec2;
  /** Radians, anticlockwise. */
  angle: number;
  /** Radians a second. */
  spin: number;
  /** What each thruster did in the latest step, for drawing flames. */
  throttles: number[];
  /** Seconds that have passed but do not yet make up a whole step. */
  spareTime: number;
};

/**
 * How a ship slows by itself. A law takes `strength`, `strength × speed` or `strength × speed²`
 * off its speed each second. A function gives that amount for a speed.
 */
export type Drag =
  { law: 'constant' | 'linear' | 'quadratic'; strength: number } | ((speed: number) => number);

/** The physics. With no options it is empty space. */
export type FlightModel = {
  /** What keeps its velocity: the world (the default), the ship, so that it steers like a car, or nothing. */
  inertia?: 'world' | 'ship' | 'none';
  /**
   * An acceleration from outside, in the world's axes: gravity, wind or a tractor beam. For a
   * force, divide by the ship's mass. A function gives it for each place and velocity.
   */
  gravity?: Vec2 | ((position: Vec2, velocity: Vec2) => Vec2);
  /** Slows its movement. */
  drag?: Drag;
  /** Whether it goes on turning once the torque stops. The default is true. */
  turnInertia?: boolean;
  /** Slows its turning. */
  turnDrag?: Drag;
  /**
   * Where a push sets a speed (without inertia, or by a `'velocity'` command), the speed is this
   * many seconds' worth of acceleration. The default is 1.
   */
  responseTime?: number;
  /**
   * What a key does if the ship cannot do that alone: `'nothing'` (the default), or `'try'`, which
   * fires every thruster that helps and accepts the side effects.
   */
  impossibleKeys?: 'nothing' | 'try';
};

/** Keys or sticks, each from −1 to 1, and 0 if left out. */
export type Keys = {
  /** W is 1, and S is −1. */
  forward?: number;
  /** E is 1, and Q is −1. */
  right?: number;
  /** A, to the left, is 1, and D is −1. */
  turn?: number;
};

/**
 * What the pilot asks for. `'acceleration'` pushes while a key is held. `'velocity'` aims for a
 * speed, and stops when the keys are let go. `'brake'`, `'face'` and `'goto'` are the autopilot.
 */
export type Command =
  | { type: 'throttles'; throttles: readonly number[] }
  | ({ type: 'acceleration' | 'velocity' } & Keys)
  | { type: 'brake' }
  | {
      type: 'face' | 'goto';
      point: Vec2;
      /** How near `'goto'` must stop. The default is a tenth of √(inertia / mass). */
      within?: number;
    };
