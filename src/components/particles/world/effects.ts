import type { Effect, Emitter } from '../../../lib/particles/index.ts';

/** The stage, in the effects' pixels. Their origin is low in its middle. */
export const SCENE = { x: -200, y: -205, width: 400, height: 240 };

export const FIRE = {
  rate: 170,
  shape: 'disc',
  radius: 15,
  life: [0.5, 1.15],
  spread: 0.35,
  speed: [35, 85],
  gravity: { x: 0, y: -120 },
  drag: 0.6,
  size: [30, 34, 22, 6],
  alpha: [0.05, 0.3, 0.3, 0],
  color: ['#ffb850', '#ff6414', '#c0280a'],
  sprite: 'glow',
  blend: 'add',
} satisfies Emitter;
const SMOKE = {
  rate: 26,
  shape: 'disc',
  radius: 10,
  life: [2, 3.2],
  spread: 0.6,
  speed: [30, 55],
  gravity: { x: 14, y: -18 },
  drag: 0.5,
  size: [18, 50, 80],
  alpha: [0, 0.45, 0.25, 0],
  color: ['#8d8a90', '#6a6e7c'],
  spin: [1.2, 0.2],
  sprite: 'puff',
} satisfies Emitter;
const SPARKS = {
  offset: { x: 0, y: -110 },
  bursts: [{ time: 0, count: 220 }],
  repeat: 1.6,
  life: [0.7, 1.5],
  spread: 6.28,
  speed: [30, 240],
  gravity: { x: 0, y: 110 },
  drag: 2,
  size: [24, 16, 8],
  alpha: [1, 1, 0],
  color: ['#ffffff', '#ffd040', '#ff4020'],
  sprite: 'spark',
  blend: 'add',
} satisfies Emitter;
export const FOUNTAIN = {
  rate: 700,
  shape: 'line',
  radius: 3,
  life: [1.5, 1.9],
  spread: 0.42,
  speed: [250, 340],
  gravity: { x: 0, y: 330 },
  drag: 0.15,
  size: [4, 6, 8],
  alpha: [0.8, 0.7, 0.1],
  color: ['#e8f8ff', '#58b0f0', '#2868c8'],
  sprite: 'glow',
  blend: 'add',
} satisfies Emitter;
const EMBERS = {
  rate: 22,
  shape: 'line',
  radius: 16,
  life: [1, 2],
  spread: 0.9,
  speed: [60, 140],
  gravity: { x: 20, y: -10 },
  drag: 0.7,
  size: [12, 7],
  alpha: [1, 1, 0],
  color: ['#ffe090', '#ff6020'],
  sprite: 'spark',
  blend: 'add',
} satisfies Emitter;
const STARS = {
  offset: { x: 0, y: -90 },
  rate: 45,
  shape: 'ring',
  radius: 55,
  life: [1, 1.8],
  spread: 6.28,
  speed: [5, 25],
  gravity: { x: 0, y: -14 },
  size: [2, 22, 0],
  color: ['#80ffe0', '#b090ff', '#ff80c0'],
  spin: [6, 1],
  sprite: 'star',
  blend: 'add',
} satisfies Emitter;

export function smokeOver(height: number, strength: number): Emitter {
  return {
    ...SMOKE,
    offset: { x: 0, y: 0 - height },
    alpha: SMOKE.alpha.map((alpha) => Math.round(100 * alpha * strength) / 100),
  };
}

export const EFFECTS = {
  campfire: { emitters: [smokeOver(65, 0.6), FIRE, EMBERS] },
  fire: { emitters: [FIRE] },
  smoke: { emitters: [SMOKE] },
  sparks: { emitters: [SPARKS] },
  fountain: { emitters: [FOUNTAIN] },
  spell: { emitters: [STARS] },
} satisfies Record<string, Effect>;

export type EffectName = keyof typeof EFFECTS;
export const EFFECT_NAMES = Object.keys(EFFECTS) as EffectName[];
/** A still shows an effect at this age, when it is in full swing. */
export const STILL_AT = 3.65;
