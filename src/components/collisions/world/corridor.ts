import { createLevel, type Body, type LevelRules, type Sector } from '../../../lib/collisions/index.ts';

/** A sector seen from the side. */
export type Span = { from: number; to: number; floor: number; ceiling?: number };

export const RUNNING = 4;

export function rectangle(left: number, top: number, right: number, bottom: number): Sector['polygon'] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** A body runs to the right, and the jump key goes down as it passes `jumpAt`. One body for each frame. */
export function runThrough(spans: readonly Span[], jumpAt: number, rules: LevelRules = {}): Body[] {
  const level = createLevel(
    spans.map(({ from, to, ...heights }) => ({ polygon: rectangle(from, -1, to, 1), ...heights })),
    rules,
  );
  const bodies: Body[] = [
    { position: { x: 0.5, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 }, radius: 0.25, height: 1, grounded: true },
  ];
  for (let frame = 0, pressed = false; frame < 135 && bodies[frame].position.z > -1.6; frame++) {
    const jump: boolean = !pressed && bodies[frame].position.x >= jumpAt;
    pressed ||= jump;
    bodies.push(...level.step([bodies[frame]], [{ move: { x: RUNNING, y: 0 }, jump }], 1 / 60));
  }
  return bodies;
}

/** The frame in which its head meets a ceiling. By the end of that frame it may have fallen a hair. */
export function bumpOf(bodies: readonly Body[], ceiling: number): Body | undefined {
  return bodies.find(
    ({ position, velocity, height, grounded }) => !grounded && velocity.z <= 0 && position.z + height > ceiling - 0.005,
  );
}

export const PIT: Span[] = [
  { from: 0, to: 4, floor: 0 },
  { from: 6.4, to: 10, floor: 0 },
];
export const ASSIST = 1.6;

export type JumpWindow = { from: number; to: number };

/** The first and last place at which a press clears the pit, without the assist and with it. The build runs this. */
export function jumpWindows(): JumpWindow[] {
  const places = Array.from({ length: 311 }, (_, step) => (150 + step) / 100);
  return [0, ASSIST].map((jumpAssist) => {
    const good = places.filter((at) => runThrough(PIT, at, { jumpAssist }).at(-1)?.position.z === 0);
    return { from: good[0], to: good[good.length - 1] };
  });
}
