import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { createParticles, drawBitmap, type Effect, type Layer, type Particles } from '../../../lib/particles/index.ts';
import { useSimulation } from '../../kit/clock/use-simulation.ts';
import { useFigure } from '../../kit/figure-context.ts';
import { formatNumber } from '../../kit/format.ts';
import { once } from '../../kit/lazy.ts';
import { Bitmap, type Pixels } from '../../kit/stage/Bitmap.tsx';
import { Stage } from '../../kit/stage/Stage.tsx';
import { SCENE } from '../world/effects.ts';
import { previewOf } from '../world/preview.ts';
import './particles.css';

const emptyNight = once(() => {
  const { width, height } = SCENE;
  const data = new Uint8ClampedArray(4 * width * height);
  const words = new Uint32Array(data.buffer);
  for (let row = 0; row < height; row++) {
    const glow = Math.round((16 * row) / height);
    data.set(row + SCENE.y > 10 ? [24, 26, 28, 255] : [10 + glow, 13 + glow, 28 + glow, 255], 4 * row * width);
    words.fill(words[row * width], row * width, (row + 1) * width);
  }
  return data;
});

/** The scene's pixels, with particles over a night sky and the ground. */
export function paintNight(layers: readonly Layer[]): Pixels {
  const pixels = { width: SCENE.width, height: SCENE.height, data: emptyNight().slice() };
  drawBitmap(pixels, layers, { x: -SCENE.x, y: -SCENE.y });
  return pixels;
}

type Running = { layers: readonly Layer[]; replay: number | null; playFromBirth: () => void };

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
    start: () => at(age),
    step(particles, dt) {
      particles.step(dt, origin);
      return particles;
    },
    restartOn: [effect],
    adaptOn: [origin],
    // While it plays the origin drags the effect along. A still is simply made again there.
    adapt: (particles) => (playing ? particles : at(age)),
  });
  return { layers: world.layers, replay, playFromBirth: () => play(() => at(0)) };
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
  return (
    <>
      <div class="night">
        <Bitmap pixels={paintNight(layers)}>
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
