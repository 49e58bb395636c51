import type { Vec2 } from '../geometry/index.ts';
import { hashToUnit } from '../random/index.ts';
import { capacityOf, valueAt, type FullEmitter, type Sprite } from './effect.ts';

/**
 * One emitter's living particles, oldest first. The arrays are its pool: the next step overwrites them.
 * `burst` and `setRate` may make it swap them for longer ones.
 */
export type Layer = {
  /** The emitter's picture. */
  readonly sprite: Sprite;
  /** The emitter's name for a picture of your own. */
  readonly image?: string;
  /** The emitter's way of mixing with what is behind. */
  readonly blend: 'add' | 'cover';
  /** How many entries of each array are in use. */
  readonly count: number;
  /** In pixels. */
  readonly x: Float64Array;
  /** In pixels, downward. */
  readonly y: Float64Array;
  /** Its width in pixels. */
  readonly size: Float32Array;
  /** From 0 to 1. */
  readonly alpha: Float32Array;
  /** In radians, clockwise on screen. */
  readonly angle: Float32Array;
  /** As 0xrrggbb. */
  readonly color: Uint32Array;
};

/** The lists over life are sampled into tables of this many stages. */
const STAGES = 256;
const ANY_ANGLE = [0, 2 * Math.PI];

// #region glide
/**
 * Motion under gravity g and drag k, exact for any length of time:
 *
 *     position += velocity × coast + g × fall
 *     velocity  = velocity × keep  + g × coast
 */
export function glideFor(k: number, dt: number): { keep: number; coast: number; fall: number } {
  // With next to no drag, the formulas below would divide 0 by 0.
  if (k * dt < 1e-6)
    return { keep: 1 - k * dt, coast: dt * (1 - (k * dt) / 2), fall: (dt * dt) / 2 };
  const coast = -Math.expm1(-k * dt) / k;
  return { keep: 1 - k * coast, coast, fall: (dt - coast) / k };
}
// #endregion

const tableOf = (values: readonly number[]): Float32Array =>
  Float32Array.from({ length: STAGES + 1 }, (_, stage) => valueAt(values, stage / STAGES));

export class Pool implements Layer {
  readonly sprite: Sprite;
  readonly image?: string;
  readonly blend: 'add' | 'cover';
  count = 0;
  x: Float64Array = new Float64Array();
  y: Float64Array = new Float64Array();
  size: Float32Array = new Float32Array();
  alpha: Float32Array = new Float32Array();
  angle: Float32Array = new Float32Array();
  color: Uint32Array = new Uint32Array();
  readonly emitter: FullEmitter;
  /** Six numbers a particle: its velocity, when it was born, its stages a second, its first angle, and its life signed by its way of turning. */
  private hidden: Float64Array = new Float64Array();
  private readonly tables: {
    size: Float32Array;
    alpha: Float32Array;
    turned: Float32Array;
    color: Uint32Array;
  };

  constructor(emitter: FullEmitter) {
    this.emitter = emitter;
    this.sprite = emitter.sprite;
    this.blend = emitter.blend;
    this.image = emitter.image;
    this.makeRoom(capacityOf(emitter));

    const [red, green, blue] = [1, 3, 5].map((at) =>
      tableOf(emitter.color.map((hex) => parseInt(hex.slice(at, at + 2), 16))),
    );
    const color = Uint32Array.from(
      red,
      (_, stage) =>
        (Math.round(red[stage]) << 16) |
        (Math.round(green[stage]) << 8) |
        Math.round(blue[stage]),
    );
    let total = 0;
    const turned = tableOf(emitter.spin).map((rate, stage, rates) =>
      stage > 0 ? (total += (rate + rates[stage - 1]) / 2 / STAGES) : 0,
    );
    this.tables = { size: tableOf(emitter.size), alpha: tableOf(emitter.alpha), turned, color };
  }

  private makeRoom(capacity: number): void {
    const longer = (old: Float64Array, width: number): Float64Array => {
      const values = new Float64Array(width * capacity);
      values.set(old);
      return values;
    };
    [this.x, this.y, this.hidden] = [
      longer(this.x, 1),
      longer(this.y, 1),
      longer(this.hidden, 6),
    ];
    // These need no copy, since the particles are dressed again after any birth.
    [this.size, this.alpha, this.angle] = [0, 0, 0].map(() => new Float32Array(capacity));
    this.color = new Uint32Array(capacity);
  }

  /** Moves every particle on by `dt`, to the time `now`, and closes the gaps that the dead leave. */
  advance(now: number, dt: number): void {
    const { x, y, hidden, count } = this;
    const { keep, coast, fall } = glideFor(this.emitter.drag, dt);
    const { x: gx, y: gy } = this.emitter.gravity;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const from = 6 * index;
      const stage = (now - hidden[from + 2]) * hidden[from + 3];
      if (stage >= STAGES) continue;
      const to = 6 * kept;
      const vx = hidden[from];
      const vy = hidden[from + 1];
      x[kept] = x[index] + vx * coast + gx * fall;
      y[kept] = y[index] + vy * coast + gy * fall;
      hidden[to] = vx * keep + gx * coast;
      hidden[to + 1] = vy * keep + gy * coast;
      hidden[to + 2] = hidden[from + 2];
      hidden[to + 3] = hidden[from + 3];
      hidden[to + 4] = hidden[from + 4];
      hidden[to + 5] = hidden[from + 5];
      kept++;
    }
    this.count = kept;
  }

  /** Adds a particle that was born a little before `now`. `key` decides all that is random about it. */
  spawn(
    key: number,
    origin: Vec2,
    born: number,
    now: number,
    direction: number = this.emitter.direction,
  ): void {
    const { life, speed, spread, shape, radius, offset, gravity, drag } = this.emitter;
    const random = (draw: number): number =>
      hashToUnit((key + Math.imul(draw, 0x9e3779b9)) | 0);
    const lifetime = life[0] + (life[1] - life[0]) * random(1);
    const age = Math.max(0, now - born);
    const stage = age * (STAGES / lifetime);
    if (stage >= STAGES) return;
    if (this.count === this.x.length) this.makeRoom(2 * this.count);

    const heading = direction + spread * (random(2) - 0.5);
    const pace = speed[0] + (speed[1] - speed[0]) * random(3);
    const [vx, vy] = [pace * Math.cos(heading), pace * Math.sin(heading)];
    const bearing = shape === 'line' ? direction + Math.PI / 2 : 2 * Math.PI * random(4);
    // The square root spreads them evenly over a disc's area.
    const out =
      radius *
      (shape === 'point'
        ? 0
        : shape === 'line'
          ? 2 * random(5) - 1
          : shape === 'disc'
            ? Math.sqrt(random(5))
            : 1);
    const { keep, coast, fall } = glideFor(drag, age);
    const index = this.count++;
    this.x[index] =
      origin.x + offset.x + out * Math.cos(bearing) + vx * coast + gravity.x * fall;
    this.y[index] =
      origin.y + offset.y + out * Math.sin(bearing) + vy * coast + gravity.y * fall;
    const { hidden } = this;
    const { angle = ANY_ANGLE } = this.emitter;
    hidden[6 * index] = vx * keep + gravity.x * coast;
    hidden[6 * index + 1] = vy * keep + gravity.y * coast;
    hidden[6 * index + 2] = born;
    hidden[6 * index + 3] = STAGES / lifetime;
    hidden[6 * index + 4] = angle[0] + (angle[1] - angle[0]) * random(6);
    hidden[6 * index + 5] = random(7) < 0.5 ? lifetime : -lifetime;
  }

  /** Sets each particle's look for its stage of life. */
  dress(now: number, first = 0): void {
    const { hidden, size, alpha, color, angle, count } = this;
    const { size: sizes, alpha: alphas, color: colors, turned } = this.tables;
    for (let index = first, at = 6 * first; index < count; index++, at += 6) {
      const stage = (now - hidden[at + 2]) * hidden[at + 3];
      const whole = stage | 0;
      size[index] = sizes[whole];
      alpha[index] = alphas[whole];
      color[index] = colors[whole];
      angle[index] =
        hidden[at + 4] +
        hidden[at + 5] *
          (turned[whole] + (turned[whole + 1] - turned[whole]) * (stage - whole));
    }
    if (this.sprite !== 'spark') return;
    for (let index = first; index < count; index++)
      angle[index] = Math.atan2(hidden[6 * index + 1], hidden[6 * index]);
  }
}
