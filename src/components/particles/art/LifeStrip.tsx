import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createParticles, type Emitter } from '../../../lib/particles/index.ts';
import { round } from '../../kit/format.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';

const MOMENTS = 6;
/** Larger particles are all shrunk alike, so that the strip still shows how they grow. */
const WIDEST = 80;

/** One particle from birth to death, up the left side of the night. */
export function LifeStrip({ emitter }: { emitter: Emitter }): JSX.Element {
  return useMemo(() => drawStrip(emitter), [emitter.size, emitter.alpha, emitter.color]);
}

function drawStrip({ size, alpha, color }: Emitter): JSX.Element {
  const particles = createParticles({ emitters: [{ bursts: [{ time: 0, count: 1 }], size, alpha, color }] });
  const [layer] = particles.layers;
  const moments = Array.from({ length: MOMENTS }, (_, moment) => {
    particles.step((moment ? 1 : 0.5) / MOMENTS);
    return { width: layer.size[0], opacity: layer.alpha[0], fill: `#${layer.color[0].toString(16).padStart(6, '0')}` };
  });
  const shrink = WIDEST / Math.max(WIDEST, ...moments.map(({ width }) => width));
  const discs = moments.map(({ width, opacity, fill }, moment) => {
    return (
      <circle
        cx={-150}
        cy={-10 - 31 * moment}
        r={round(width * shrink * 0.4)}
        fill={fill}
        fill-opacity={round(opacity)}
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
