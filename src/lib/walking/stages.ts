// The post's walk, one idea at a time. Each pose is a pure function of the phase, in cycles of two steps.
import { lerp, type Vec2 } from '../geometry/index.ts';
import { ANKLE_HEIGHT } from './foot.ts';
import { standing, type Plant } from './foot-path.ts';
import { GAITS, type Gait } from './gait.ts';
import { bodyOver } from './planner.ts';
import { poseBody, type PlacedFoot, type Pose } from './pose.ts';
import { PLANNING_TIME, poseAt } from './stride.ts';

export type Stage = 'circle' | 'clamped' | 'planted' | 'pivots' | 'spline';

const RADIUS = 0.29;
const STAGE_HIP = 0.96;
/** A foot this near the ground counts as on it. */
const HOVER = 0.005;
/** Leg lengths a cycle: a foot crosses the circle while it is down, which is half the time. */
export const STAGE_SPEED = 4 * RADIUS;
/** Cycles a second. */
export const STAGE_CADENCE = 0.8;

const BARE = { lean: 0.05, armSwing: 0, guard: 0 };
const STEADY: Gait = { ...GAITS.walk, ...BARE, step: STAGE_SPEED / 2, height: 1.03, bounce: 0 };

const wrapped = (phase: number): number => phase - Math.floor(phase);

/** A figure whose ankles follow a path round its hip. They do not go through the ground. */
export function pathPose(
  ankleAt: (phase: number) => Vec2,
  phase: number,
  speed = STAGE_SPEED,
): Pose {
  const hip = { x: speed * phase, y: STAGE_HIP };
  const feet = [phase, phase + 0.5].map((own): PlacedFoot => {
    const { x, y } = ankleAt(wrapped(own));
    const isDown = hip.y + y <= ANKLE_HEIGHT + 1e-9;
    return {
      ankle: { x: hip.x + x, y: Math.max(ANKLE_HEIGHT, hip.y + y) },
      pitch: 0,
      facing: 1,
      contact: isDown ? 'toe' : null,
    };
  });
  const pose = poseBody(hip, feet, BARE, 1);
  // A leg that is too short for its path leaves the foot in the air.
  const legs = pose.legs.map((leg) =>
    leg.ankle.y > ANKLE_HEIGHT + HOVER ? { ...leg, contact: null } : leg,
  );
  return { ...pose, legs };
}

/** At phase 0 the ankle is at the bottom, moving back. */
function circle(centre: number): (phase: number) => Vec2 {
  return (phase) => ({
    x: -RADIUS * Math.sin(2 * Math.PI * phase),
    y: centre - RADIUS * Math.cos(2 * Math.PI * phase),
  });
}
const pedal = circle(RADIUS - 0.86);
const sunken = circle(ANKLE_HEIGHT - STAGE_HIP);

// #region planted
/** `speed` is how far the body goes in a cycle. */
function planted(phase: number, speed: number): Vec2 {
  const sinceMiddle = phase - Math.round(phase);
  // On the ground, go back exactly as fast as the body goes forward.
  if (Math.abs(sinceMiddle) < 0.25) {
    return { x: -speed * sinceMiddle, y: -STAGE_HIP };
  }
  // In the air, stretch the circle to fit that step.
  const { x, y } = sunken(phase);
  return { x: (x * speed) / (4 * RADIUS), y };
}
// #endregion

function plantAt(step: number, gait: Gait): Plant {
  const place = { x: step * gait.step, y: 0 };
  return {
    place,
    body: bodyOver(place, gait.step),
    aim: place.x,
    pitch: 0,
    facing: 1,
    gait,
    clearance: 0,
  };
}

/** The finished walker, at full speed on flat ground. */
export function steadyPose(gait: Gait, phase: number): Pose {
  const present = Math.floor(2 * phase - PLANNING_TIME);
  const plants = [-1, 0, 1, 2].map((offset) => plantAt(present + offset, gait));
  return poseAt({ plants, time: 2 * phase - present, leg: Math.abs(present % 2) });
}

/** Rolls on heel and toe while it is down, and goes over on an arc that takes no notice of that. */
function pivoting(phase: number): Pose {
  const { hip } = steadyPose(STEADY, phase);
  const feet = [0, 1].map((leg): PlacedFoot => {
    const { duty } = STEADY;
    const step = leg + 2 * Math.floor((2 * phase - leg + duty) / 2);
    const [plant, next, time] = [
      plantAt(step, STEADY),
      plantAt(step + 2, STEADY),
      2 * phase - step,
    ];
    if (time <= duty)
      return { ...standing(plant, plant, time), contact: time < 0 ? 'heel' : 'toe' };
    const [start, end, t] = [
      standing(plant, plant, duty),
      standing(next, next, -duty),
      (time - duty) / (2 - 2 * duty),
    ];
    const carried = (share: number): number => 2 * (1 - duty) * STEADY.step * share;
    // In the hip's frame, half an ellipse.
    const { x, y } = lerp(
      start.ankle,
      { ...end.ankle, x: end.ankle.x - carried(1) },
      (1 - Math.cos(Math.PI * t)) / 2,
    );
    return {
      ankle: { x: x + carried(t), y: y + 0.2 * Math.sin(Math.PI * t) },
      pitch: start.pitch + (end.pitch - start.pitch) * t,
      facing: 1,
      contact: null,
    };
  });
  return poseBody(hip, feet, BARE, 1);
}

/** `speed` is for the stages that know nothing of footprints. */
export function stagePose(stage: Stage, phase: number, speed = STAGE_SPEED): Pose {
  switch (stage) {
    case 'circle':
      return pathPose(pedal, phase, speed);
    case 'clamped':
      return pathPose(sunken, phase, speed);
    case 'planted':
      return pathPose((own) => planted(own, speed), phase, speed);
    case 'pivots':
      return pivoting(phase);
    case 'spline':
      return steadyPose(STEADY, phase);
  }
}
