// What the prose says that its figures show.
import { expect, test } from 'vitest';
import * as starter from '../../src/components/walking/cells/ankle.cell.ts';
import { drive } from '../../src/components/walking/cells/ankle.driver.ts';
import { measureCycle } from '../../src/components/walking/world/cycle.ts';
import { descend } from '../../src/components/walking/world/descent.ts';
import { LANDSCAPES, WORLD_WIDTH } from '../../src/components/walking/world/grounds.ts';
import { BONES, STEPPING_STONE } from '../../src/components/walking/world/leg.ts';
import { filmOf, jointsOf, RAMP, sweepSlopes } from '../../src/components/walking/world/passive.ts';
import { setOff, travel } from '../../src/components/walking/world/patrol.ts';
import { GAITS } from '../../src/lib/walking/index.ts';
import { hillClimbSteps, missOf, STAGE_SPEED, stagePose, steadyPose } from '../../src/lib/walking/internal.ts';

const cycleOf = (stage, pace = 1) => measureCycle((phase) => stagePose(stage, phase, pace * STAGE_SPEED));
const steepest = ({ speeds }) => Math.max(...speeds.slice(1).map((speed, at) => Math.abs(speed - speeds[at])));

test('the offered pose hits the dot, and hill climbing takes about a hundred tries, or far more near full reach', () => {
  expect(missOf(BONES, { hip: 1.37, knee: 1.35 }, STEPPING_STONE)).toBeLessThan(0.005);
  const triesFor = (target) => [...hillClimbSteps(BONES, target, { hip: -0.9, knee: 0.9 })].at(-1).tries;
  expect(Math.round(triesFor(STEPPING_STONE) / 100)).toBe(1);
  expect(triesFor({ x: 0.7, y: -0.68 })).toBeGreaterThan(2 * triesFor(STEPPING_STONE));
});

test('the circle never rests, the clamped one slides at any speed, and a planted foot at none', () => {
  expect(Math.min(...cycleOf('circle').speeds)).toBeGreaterThan(0.3);
  for (let pace = 0.5; pace < 1.41; pace += 0.05) {
    expect(cycleOf('clamped', pace).slide).toBeGreaterThan(0.1);
    expect(cycleOf('planted', pace).slide).toBeLessThan(1e-9);
  }
});

test('the pivots leave cliffs in the ankle’s speed, and the spline none', () => {
  expect(steepest(cycleOf('pivots'))).toBeGreaterThan(1);
  expect(steepest(cycleOf('spline'))).toBeLessThan(0.15);
  expect(cycleOf('pivots').slide + cycleOf('spline').slide).toBeLessThan(1e-9);
});

test('the hint for the cell cures its slide, and a wrong shape is refused', () => {
  const ankle = (phase) => ({
    ...starter.ankle(phase),
    ...(Math.abs(phase - 0.5) >= 0.25 && { x: -1.16 * (phase - Math.round(phase)) }),
  });
  expect(drive(starter).cycle.slide).toBeGreaterThan(0.2);
  expect(drive({ ankle }).cycle.slide).toBeLessThan(1e-9);
  expect(() => drive({ ankle: () => null })).toThrow('{ x, y }');
});

test('with no dip the hip still waves, and a runner is highest between steps', () => {
  const rise = (gait) => steadyPose(gait, 0.25).hip.y - steadyPose(gait, 0).hip.y;
  expect(rise({ ...GAITS.walk, bounce: 0 })).toBeLessThan(-0.02);
  expect(rise(GAITS.run)).toBeGreaterThan(0.02);
});

test('on the stairs a foot hangs in the air unless the pelvis drops', () => {
  const [level, dropped] = [false, true].map((drops) => {
    const { ground, poseAfter } = descend(0.3, drops);
    const poses = Array.from({ length: 201 }, (_, frame) => poseAfter(frame / 200));
    return poses.map(({ legs }) =>
      Math.max(...legs.map((leg) => (leg.contact ? leg[leg.contact].y - ground(leg[leg.contact].x) : 0))),
    );
  });
  expect(level[Math.round(0.32 * 200)]).toBeGreaterThan(0.1);
  expect(Math.max(...dropped)).toBeLessThan(1e-9);
});

test('the passive walker repeats after one, two, four and eight steps, then never, and then falls', () => {
  const results = sweepSlopes();
  const at = (slope) => results.find((result) => result.slope === slope);
  expect([90, 170, 180, 182].map((slope) => at(slope).angles.length)).toEqual([1, 2, 4, 8]);
  expect(at(188).angles.length).toBeGreaterThan(20);
  expect(at(193).angles).toEqual([]);

  // On every slope it stays in the picture and above the ramp, and it falls where the slider says so.
  for (let slope = 80; slope <= 194; slope++) {
    const { film, fallenAt } = filmOf(at(slope));
    const astray = film
      .flatMap((frame) => jointsOf(frame, slope / 1e4))
      .filter(({ x, y }) => x < RAMP.left || x > RAMP.right || y > RAMP.top || y < -x * Math.tan(slope / 1e4) - 0.03);
    expect([astray, fallenAt < film.length], `${slope}`).toEqual([[], at(slope).angles.length === 0]);
  }
});

test.each(['sneak', 'run', 'jump'])('the ninja stays in the picture at a %s', (gait) => {
  const { walker, journey } = setOff(LANDSCAPES.temple, 'walk');
  const places = [];
  for (let frame = 0, now = journey; frame < 900; frame++) {
    now = travel(walker, now, [1, -1, null][Math.floor(frame / 300)], gait, 1 / 20);
    places.push(walker.pose(now.state).hip.x);
  }
  expect([Math.min(...places) > 0.2, Math.max(...places) < WORLD_WIDTH - 0.2, Math.max(...places) > 9]).toEqual([
    true,
    true,
    true,
  ]);
});
