import {
  checkChoice,
  checkInteger,
  checkNumber,
  checkObject,
  checkPointWithin,
  checkList,
  givenFields,
  readEach,
  refuse,
} from '../checks.ts';
import { copy2, type Vec2 } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';

/** The picture that a particle wears. A `'spark'` is a streak along its way. */
export type Sprite = 'glow' | 'puff' | 'spark' | 'star';

/**
 * One source of particles. Lengths are pixels with y down, times are seconds, and angles are radians.
 * A list "over life" holds 1 to 32 values, evenly spaced from birth to death.
 */
export type Emitter = {
  /** From the effect's origin. The default is on it. */
  offset?: Vec2;
  /** Particles a second. The default is 0. */
  rate?: number;
  /** Up to 32 handfuls, each as `{ time, count }`, and born all at once. */
  bursts?: readonly { time: number; count: number }[];
  /** The bursts come again after this long, which is at least 0.01. The default is 0, for never. */
  repeat?: number;
  /** Where they are born. A line lies across `direction`. The default is a point. */
  shape?: 'point' | 'line' | 'disc' | 'ring';
  /** Half the shape's width. */
  radius?: number;
  /** The shortest and the longest, from 0.001 to 60. The default is 1. */
  life?: readonly [number, number];
  /** The default is −π/2, which is up. */
  direction?: number;
  /** The full width of the fan round `direction`, up to 2π. */
  spread?: number;
  /** The slowest and the fastest. */
  speed?: readonly [number, number];
  /** Gravity, wind and lift together, as an acceleration. */
  gravity?: Vec2;
  /** The share of its velocity that a particle loses a second, as a rate. */
  drag?: number;
  /** Its width over life, up to 1,000. The default is 8. */
  size?: readonly number[];
  /** From 0 to 1, over life. The default is 1. */
  alpha?: readonly number[];
  /** Over life, each as `#rrggbb`. The default is white. */
  color?: readonly string[];
  /** The least and the most that one is turned at birth. The default is any way, and `[0, 0]` keeps a picture upright. */
  angle?: readonly [number, number];
  /** Radians a second, over life. Half of the particles turn each way. */
  spin?: readonly number[];
  /** The default is `'glow'`. */
  sprite?: Sprite;
  /**
   * A name of up to 100 letters for a picture of your own, which both ways of drawing ask you for.
   * Where it is not given to them, they draw the `sprite`. With a `'spark'`, the picture's right side leads.
   */
  image?: string;
  /** `'add'` gives out light, and `'cover'`, the default, hides what is behind. */
  blend?: 'add' | 'cover';
};

/** Emitters that share an origin. */
export type Effect = {
  /** Up to 32, drawn in this order. Together they may have 1,000,000 particles alive. */
  emitters: readonly Emitter[];
};

export type FullEmitter = Required<Omit<Emitter, 'image' | 'angle'>> &
  Pick<Emitter, 'image' | 'angle'>;

export const SHAPES = ['point', 'line', 'disc', 'ring'] as const;
export const SPRITES = ['glow', 'puff', 'spark', 'star'] as const;
const DEFAULTS: FullEmitter = {
  offset: { x: 0, y: 0 },
  rate: 0,
  bursts: [],
  repeat: 0,
  shape: 'point',
  radius: 0,
  life: [1, 1],
  direction: -Math.PI / 2,
  spread: 0,
  speed: [0, 0],
  gravity: { x: 0, y: 0 },
  drag: 0,
  size: [8],
  alpha: [1],
  color: ['#ffffff'],
  spin: [0],
  sprite: 'glow',
  blend: 'cover',
};
const FIELDS = [...Object.keys(DEFAULTS), 'image', 'angle'] as (keyof Emitter)[];
const LONGEST_LIST = 32;
export const MOST_PARTICLES = 1_000_000;
export const FAR = 1e9;

function list<Item>(
  name: string,
  items: readonly Item[],
  fewest: number,
  most: number,
  read: (name: string, item: Item) => Item,
): Item[] {
  checkList(name, items, most, fewest);
  return readEach(name, items, read);
}

const within =
  (min: number, max: number) =>
  (name: string, value: number): number => (checkNumber(name, value, min, max), value);

export function readPoint(name: string, point: Vec2): Vec2 {
  checkPointWithin(name, point, FAR);
  return copy2(point);
}

function readRange(
  name: string,
  range: readonly [number, number],
  min: number,
  max: number,
): [number, number] {
  const [low, high] = list(name, range, 2, 2, within(min, max));
  return [low, within(low, max)(`${name}[1]`, high)];
}

function readEmitter(name: string, given: Emitter): FullEmitter {
  checkObject(name, given);
  // A misspelt field would otherwise do nothing, and say nothing. A class may keep fields of its own.
  if (Object.getPrototypeOf(given) === Object.prototype) {
    for (const [field, value] of Object.entries(given))
      if (value !== undefined) checkChoice(`A field of ${name}`, field, FIELDS);
  }
  const e: FullEmitter = { ...DEFAULTS, ...givenFields(given, FIELDS) };
  checkChoice(`${name}.shape`, e.shape, SHAPES);
  checkChoice(`${name}.sprite`, e.sprite, SPRITES);
  if (e.image !== undefined && (typeof e.image !== 'string' || e.image.length > 100))
    refuse(`${name}.image`, 'a name of up to 100 letters', e.image);
  checkChoice(`${name}.blend`, e.blend, ['add', 'cover']);
  for (const field of ['rate', 'radius', 'drag'] as const)
    checkNumber(`${name}.${field}`, e[field], 0, FAR);
  if (e.repeat !== 0) checkNumber(`${name}.repeat`, e.repeat, 0.01, FAR);
  checkNumber(`${name}.direction`, e.direction, -FAR, FAR);
  checkNumber(`${name}.spread`, e.spread, 0, 6.3);
  return {
    ...e,
    ...(e.angle !== undefined && { angle: readRange(`${name}.angle`, e.angle, -FAR, FAR) }),
    offset: readPoint(`${name}.offset`, e.offset),
    gravity: readPoint(`${name}.gravity`, e.gravity),
    bursts: list(`${name}.bursts`, e.bursts, 0, LONGEST_LIST, (at, burst) => {
      checkObject(at, burst);
      checkInteger(`${at}.count`, burst.count, 0, MOST_PARTICLES);
      return { time: within(0, FAR)(`${at}.time`, burst.time), count: burst.count };
    }),
    life: readRange(`${name}.life`, e.life, 0.001, 60),
    speed: readRange(`${name}.speed`, e.speed, -FAR, FAR),
    size: list(`${name}.size`, e.size, 1, LONGEST_LIST, within(0, 1000)),
    alpha: list(`${name}.alpha`, e.alpha, 1, LONGEST_LIST, within(0, 1)),
    spin: list(`${name}.spin`, e.spin, 1, LONGEST_LIST, within(-1000, 1000)),
    color: list(`${name}.color`, e.color, 1, LONGEST_LIST, (at, color) =>
      typeof color === 'string' && /^#[\da-f]{6}$/i.test(color)
        ? color
        : refuse(at, 'a colour such as "#ff8800"', color),
    ),
  };
}

/** The most that can be alive at once. */
export function capacityOf({ rate, bursts, repeat, life }: FullEmitter): number {
  const waves = repeat > 0 ? Math.floor(life[1] / repeat + 1e-6) + 1 : 1;
  return (
    Math.ceil(rate * life[1]) + 2 + waves * bursts.reduce((sum, { count }) => sum + count, 0)
  );
}

/** A checked copy, with every default filled in. */
export function tidyEffect(effect: Effect): { emitters: FullEmitter[] } {
  checkObject('effect', effect);
  const emitters = list(
    'effect.emitters',
    effect.emitters,
    0,
    LONGEST_LIST,
    readEmitter,
  ) as FullEmitter[];
  checkCrowding('effect', mostAlive(emitters));
  return { emitters };
}

export function mostAlive(emitters: readonly FullEmitter[]): number {
  return emitters.reduce((sum, emitter) => sum + capacityOf(emitter) - 2, 0);
}

export function checkCrowding(name: string, most: number): void {
  if (most > MOST_PARTICLES)
    throw new InputError(
      `${name} could have ${most} particles alive at once, and the limit is ${MOST_PARTICLES}.`,
    );
}

/** A list over life, read at an age from 0 to 1. */
export function valueAt(values: readonly number[], age: number): number {
  const place = age * (values.length - 1);
  const before = Math.floor(place);
  return values[before] + (values[Math.ceil(place)] - values[before]) * (place - before);
}
