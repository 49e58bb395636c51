// Chooses each footprint, two steps ahead of the body.
import { clamp, type Vec2 } from '../geometry/index.ts';
import { HEEL, solePoint, TOE } from './foot.ts';
import { plateau, swinging, type Plant } from './foot-path.ts';
import { findFooting, type Ground } from './footing.ts';
import type { Gait } from './gait.ts';
import { PLANNING_TIME, type Stride } from './stride.ts';

/** Standing still, each foot is this far from under the hip. */
const SPREAD = 0.09;
/** The hip goes no farther than this from a planted foot, or the leg could not reach it. */
const LONGEST_STANCE = 0.5;
/** Steps a second with which it settles, or sets off. */
const SHUFFLE = 2.6;
/** How much one step's length may differ from the last. */
const MOST_CHANGE = 1.4;
const HIGHEST_CLEARANCE = 0.9;
const PROBES = 48;

/** A slower step is smaller in every way. */
export function atEffort(gait: Gait, effort: number): Gait {
  const toward = (still: number, full: number): number =>
    still + (full - still) * Math.sqrt(effort);
  return {
    ...gait,
    step: gait.step * effort,
    cadence: toward(SHUFFLE, gait.cadence),
    duty: toward(0.6, gait.duty),
    bounce: gait.bounce * effort,
    lift: toward(0.05, gait.lift),
    landing: gait.landing * effort,
    pushOff: gait.pushOff * effort,
    lean: gait.lean * toward(0.5, 1),
  };
}

/** A moving body is a little ahead of its foot, as the foot rolls on to its toe. `step` has a sign. */
export function bodyOver({ x, y }: Vec2, step: number): Vec2 {
  return { x: x + clamp(0.08 * step, -0.06, 0.06), y };
}

export function standAt(
  ground: Ground,
  x: number,
  facing: number,
  leg: number,
  gait: Gait,
): Plant {
  const print = findFooting(ground, x + (leg === 0 ? SPREAD : -SPREAD), facing);
  return {
    ...print,
    gait: atEffort(gait, 0),
    body: { x, y: Math.min(ground(x - SPREAD), ground(x + SPREAD)) },
    aim: x,
    clearance: 0,
  };
}

/** How much higher a swing must go for heel and toe to stay above the ground. */
function clearanceFor(ground: Ground, from: Plant, between: Plant, to: Plant): number {
  const [leaves, lands] = [between.gait.duty, 2 - to.gait.duty];
  let needed = 0;
  for (let probe = 1; probe < PROBES; probe++) {
    const foot = swinging(from, between, to, leaves + ((lands - leaves) * probe) / PROBES);
    for (const { x, y } of [solePoint(foot, HEEL), solePoint(foot, TOE)]) {
      // Looking a little to each side covers the gaps between probes at a stair's edge.
      const edge = 0.05 * plateau(probe / PROBES);
      needed = Math.max(
        needed,
        (Math.max(ground(x - edge), ground(x + edge)) - y - 1e-9) / plateau(probe / PROBES),
      );
    }
  }
  return Math.min(needed, HIGHEST_CLEARANCE);
}

/** The print after `between` for the foot that is on `from`. `speed` is from −1 to 1. */
export function planStep(
  ground: Ground,
  from: Plant,
  between: Plant,
  leg: number,
  wanted: Gait,
  speed: number,
): Plant {
  // It takes a few steps to reach a sprint, or to stop from one.
  const before = between.facing * between.gait.step;
  const length = clamp(speed * wanted.step, before - MOST_CHANGE, before + MOST_CHANGE);
  const style = Math.abs(length) > wanted.step ? between.gait : wanted;
  let plant: Plant;
  if (length === 0) plant = standAt(ground, between.aim, between.facing, leg, wanted);
  else {
    const gait = atEffort(style, Math.abs(length) / style.step);
    const facing = Math.sign(length);
    // Steps shorten on a hill.
    const rise = ground(between.aim + facing * gait.step) - ground(between.aim);
    const aim =
      between.aim + (facing * gait.step ** 2) / (Math.hypot(gait.step, 1.8 * rise) || 1);
    const print = findFooting(ground, aim, facing);
    const duty = clamp(
      LONGEST_STANCE / Math.abs(print.place.x - between.place.x),
      PLANNING_TIME,
      gait.duty,
    );
    plant = {
      ...print,
      gait: { ...gait, duty },
      body: bodyOver(print.place, facing * gait.step),
      aim,
      clearance: 0,
    };
  }
  return { ...plant, clearance: clearanceFor(ground, from, between, plant) };
}

/** The same stride, with each footprint set down again on ground that has changed under it. */
export function replant(ground: Ground, stride: Stride): Stride {
  const plants: Plant[] = [];
  for (const [index, { aim, facing, gait }] of stride.plants.entries()) {
    let plant: Plant;
    if (gait.step === 0) {
      const leg = index % 2 === 1 ? stride.leg : 1 - stride.leg;
      plant = { ...standAt(ground, aim, facing, leg, gait), gait };
    } else {
      const print = findFooting(ground, aim, facing);
      const body = bodyOver(print.place, facing * gait.step);
      plant = { ...print, gait, body, aim, clearance: 0 };
    }
    // The swings to the first two prints are over.
    if (index >= 2)
      plant.clearance = clearanceFor(ground, plants[index - 2], plants[index - 1], plant);
    plants.push(plant);
  }
  return { ...stride, plants };
}
