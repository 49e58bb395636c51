import type { JSX } from 'preact';
import type { Gait } from '../../../lib/walking/index.ts';
import { steadyPose } from '../../../lib/walking/internal.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { GroundArt } from './GroundArt.tsx';
import { NinjaArt } from './NinjaArt.tsx';
import { pathOf, viewOf } from './units.ts';

const FRAMES = 8;
const PITCH = 1.15;

/** One cycle as evenly spaced stills, with the line that the hip takes through them. */
export function FilmStrip({ gait, top = 2.05 }: { gait: Gait; top?: number }): JSX.Element {
  const hips = Array.from({ length: 57 }, (_, at) => ({
    x: (at * PITCH) / 8,
    y: steadyPose(gait, at / 8 / FRAMES).hip.y,
  }));
  const poses = Array.from({ length: FRAMES }, (_, frame) => steadyPose(gait, frame / FRAMES));
  return (
    <Stage view={viewOf(-0.65, (FRAMES - 1) * PITCH + 0.65, -0.15, top)} label="A film strip of one cycle">
      <Drawing>
        <GroundArt />
        <path class="curve" d={pathOf(hips)} stroke="var(--blue)" />
        <NinjaArt poses={poses} hipAt={(frame) => frame * PITCH} />
      </Drawing>
    </Stage>
  );
}
