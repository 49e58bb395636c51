import { GroundArt } from '../../components/walking/art/GroundArt.tsx';
import { NinjaArt } from '../../components/walking/art/NinjaArt.tsx';
import { checkFunction, checkList, checkNumber, checkObject, isArray } from '../../lib/checks.ts';
import { InputError } from '../../lib/input-error.ts';
import type { Pose } from '../../lib/walking/index.ts';
import { drawingOf, Shapes } from './art.tsx';
import { checkOptions, checkPoint, FARTHEST } from './checks.ts';

const MOST_POSES = 1000;
/** The art is in hundredths of a leg. */
const ART_SCALE = 100;
/** The room round the hips, and above and below the ground, in leg lengths. */
const ROOM = { side: 2.6, above: 2.3, below: 0.6 };

function checkPose(name: string, pose: Pose): void {
  checkObject(name, pose);
  if ('stride' in pose) throw new InputError(`${name} is a walker’s state. Pass walker.pose(state).`);
  for (const joint of ['hip', 'neck', 'head'] as const) checkPoint(`${name}.${joint}`, pose[joint]);
  checkNumber(`${name}.facing`, pose.facing, -1, 1);
  checkList(`${name}.legs`, pose.legs, 2, 2);
  checkList(`${name}.arms`, pose.arms, 2, 2);
  for (const side of [0, 1]) {
    for (const joint of ['knee', 'ankle', 'heel', 'toe'] as const)
      checkPoint(`${name}.legs[${side}].${joint}`, pose.legs[side]?.[joint]);
    for (const joint of ['elbow', 'hand'] as const)
      checkPoint(`${name}.arms[${side}].${joint}`, pose.arms[side]?.[joint]);
  }
}

export function drawWalker(
  pose: Pose | readonly Pose[],
  options: { ground?: (x: number) => number } = {},
): HTMLElement {
  const poses = [pose].flat();
  checkList('pose', poses, MOST_POSES, 1);
  for (const [index, one] of poses.entries()) checkPose(isArray(pose) ? `pose[${index}]` : 'pose', one);
  checkOptions(options, ['ground']);
  const { ground = () => 0 } = options;
  checkFunction('ground', ground);
  function heightAt(x: number): number {
    const height = ground(x);
    if (!Number.isFinite(height)) checkNumber(`ground(${x})`, height, -FARTHEST, FARTHEST);
    return height;
  }

  const xs = poses.map(({ hip }) => hip.x);
  // Following the ground alone would jerk at each stair, and the hip alone would bob.
  const levels = xs.map((x) =>
    Array.from({ length: 21 }, (_, at) => heightAt(x + (at - 10) / 20) / 21).reduce((a, b) => a + b),
  );
  const [left, right] = [Math.min(...xs) - ROOM.side, Math.max(...xs) + ROOM.side];
  const top = Math.max(...levels) + ROOM.above;
  return drawingOf({
    name: 'drawWalker',
    label: 'A walking figure',
    yUp: true,
    frame: { x: left, y: -top, width: right - left, height: top - Math.min(...levels) + ROOM.below },
    tallest: 300,
    layers: (frame) => (
      <Shapes frame={frame} scale={ART_SCALE}>
        <GroundArt ground={heightAt} />
        {poses.length > 1 && <NinjaArt poses={poses.slice(0, -1)} onion />}
        <NinjaArt poses={poses.slice(-1)} />
      </Shapes>
    ),
  });
}
