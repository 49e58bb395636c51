import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { createParticles, type Effect, type Layer, type Particles } from '../../../lib/particles/index.ts';
import { useSimulation } from '../../kit/clock/use-simulation.ts';
import { useFigure } from '../../kit/figure-context.ts';
import { formatNumber } from '../../kit/format.ts';
import { useJob } from '../../kit/jobs/use-job.ts';
import { Bitmap } from '../../kit/stage/Bitmap.tsx';
import { Stage } from '../../kit/stage/Stage.tsx';
import { SCENE } from '../world/effects.ts';
import { previewOf } from '../world/preview.ts';
import { paintNight, snapshotOf } from './paint-night.ts';
import './particles.css';

const spawn = (): Worker => new Worker(new URL('../night.worker.ts', import.meta.url), { type: 'module' });

type Running = { layers: Layer[]; replay: number | null; playFromBirth: () => void };

/** An effect on the figure's clock. It starts again in full swing whenever `given` is a new object. */
export function useRunning(given: Effect, origin?: Vec2): Running {
  const { effect, replay, age } = useMemo(() => previewOf(given), [given]);
  function at(seconds: number): Particles {
    const particles = createParticles(effect, { origin });
    particles.step(seconds);
    return particles;
  }
  const { playing } = useFigure().playback;
  const { world, play } = useSimulation({
    start: () => ({ particles: at(age) }),
    step({ particles }, dt) {
      particles.step(dt, origin);
      return { particles };
    },
    restartOn: [effect],
    adaptOn: [origin],
    // While it plays the origin drags the effect along. A still is simply made again there.
    adapt: (before) => (playing ? before : { particles: at(age) }),
  });
  const layers = useMemo(() => snapshotOf(world.particles.layers), [world]);
  return { layers, replay, playFromBirth: () => play(() => ({ particles: at(0) })) };
}

type Props = {
  effect: Effect;
  origin?: Vec2;
  /** Adds a button that shows the effect's first moments. */
  rewinds?: boolean;
  children?: ComponentChildren;
};

export function Night({ effect, origin, rewinds, children }: Props): JSX.Element {
  const { layers, replay, playFromBirth } = useRunning(effect, origin);
  const { playing } = useFigure().playback;
  // Painting is most of a frame's work, so only the still is painted in place.
  const still = useMemo(() => layers, []);
  const { answer, busy } = useJob({ spawn, work: paintNight, isQuick: () => layers === still }, layers);
  return (
    <>
      <div class="night" aria-busy={busy && !playing}>
        <Bitmap pixels={answer!.result}>
          <Stage view={SCENE} label={`The effect, with ${effect.emitters.length} emitters`}>
            {children}
          </Stage>
        </Bitmap>
        {rewinds && (
          <button type="button" class="button rewind needs-scripts" onClick={playFromBirth}>
            From the start
          </button>
        )}
      </div>
      {replay !== null && (
        <p class="hint">Single bursts come once in a game, and every {formatNumber(replay, 1)} s here.</p>
      )}
    </>
  );
}
