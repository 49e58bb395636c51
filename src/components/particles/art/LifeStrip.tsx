import type { JSX } from 'preact';
import { createParticles, type Emitter } from '../../../lib/particles/index.ts';
import { round } from '../../kit/format.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';

const MOMENTS = 6;

/** One particle from birth to death, up the left side of the night. */
export function LifeStrip({ emitter: { size, alpha, color } }: { emitter: Emitter }): JSX.Element {
  const particles = createParticles({ emitters: [{ bursts: [{ time: 0, count: 1 }], size, alpha, color }] });
  const [layer] = particles.layers;
  const discs = Array.from({ length: MOMENTS }, (_, moment) => {
    particles.step((moment ? 1 : 0.5) / MOMENTS);
    const fill = `#${layer.color[0].toString(16).padStart(6, '0')}`;
    return (
      <circle
        cx={-150}
        cy={-10 - 31 * moment}
        r={round(Math.min(layer.size[0], 80) * 0.4)}
        fill={fill}
        fill-opacity={round(layer.alpha[0])}
        stroke="#fff4"
        stroke-width={0.5}
      />
    );
  });
  return (
    <>
      <Drawing>{discs}</Drawing>
      <Label at={{ x: -150, y: 22 }} color="muted" anchor="middle">
        birth
      </Label>
      <Label at={{ x: -150, y: -192 }} color="muted" anchor="middle">
        death
      </Label>
    </>
  );
}
