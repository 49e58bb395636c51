import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Actor, Vec3 } from '../../../lib/isometric/index.ts';
import { loop, onScreen, vec, worldLine, worldLoop, type Tone } from './screen.ts';

/** Points round an actor's side, by their angle in half turns from the one that faces the camera. */
function arc({ position, radius }: Actor, height: number, from: number, to: number): Vec3[] {
  return Array.from({ length: 17 }, (_, index) => {
    const angle = Math.PI * (0.25 + from + ((to - from) * index) / 16);
    return vec(position.x + radius * Math.cos(angle), position.y + radius * Math.sin(angle), position.z + height);
  });
}

const band = (actor: Actor, low: number, high: number, from: number, to: number): Vec3[] => [
  ...arc(actor, low, from, to),
  ...arc(actor, high, to, from),
];

export function robotOutline(actor: Actor): Vec2[] {
  return [...arc(actor, 0, -0.5, 0.5), ...arc(actor, actor.height, 0.5, 1.5)].map(onScreen);
}

/** An actor whose picture fills its cylinder, so that every wrong pixel shows. */
export function Robot({ actor, tone }: { actor: Actor; tone: Tone }): JSX.Element {
  const { height } = actor;
  return (
    <g class={`iso-${tone}`}>
      <path class="iso-y" d={loop(robotOutline(actor))} />
      <path class="iso-x" d={worldLoop(band(actor, 0, 0.2, -0.5, 0.5))} />
      <path class="iso-z" d={worldLoop([...arc(actor, height, -1, 0), ...arc(actor, height, 0, 1)])} />
      <path class="iso-lines" d={worldLine(...arc(actor, height - 0.7, -0.5, 0.5))} />
      <path class="iso-dark" d={worldLoop(band(actor, height - 0.5, height - 0.2, -0.2, 0.36))} />
      {[-0.08, 0.14].map((from) => (
        <path class="iso-glow" d={worldLoop(band(actor, height - 0.42, height - 0.28, from, from + 0.08))} />
      ))}
    </g>
  );
}
