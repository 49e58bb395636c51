import type { ComponentChildren, JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { createParticles, drawBitmap, type Effect, type Layer } from '../../../lib/particles/index.ts';
import { useSimulation } from '../../kit/clock/use-simulation.ts';
import { useFigure } from '../../kit/figure-context.ts';
import { Bitmap, type Pixels } from '../../kit/stage/Bitmap.tsx';
import { Stage } from '../../kit/stage/Stage.tsx';
import { SCENE, STILL_AT } from '../world/effects.ts';
import './particles.css';

/** The scene's pixels, with particles over a night sky and the ground. */
export function paintNight(layers: readonly Layer[]): Pixels {
  const { width, height } = SCENE;
  const data = new Uint8ClampedArray(4 * width * height);
  const words = new Uint32Array(data.buffer);
  for (let row = 0; row < height; row++) {
    const glow = Math.round((16 * row) / height);
    data.set(row + SCENE.y > 10 ? [24, 26, 28, 255] : [10 + glow, 13 + glow, 28 + glow, 255], 4 * row * width);
    words.fill(words[row * width], row * width, (row + 1) * width);
  }
  drawBitmap({ width, height, data }, layers, { x: -SCENE.x, y: -SCENE.y });
  return { width, height, data };
}

/** A running effect's layers. It starts again in full swing whenever `effect` is a new object. */
export function useRunning(effect: Effect, origin?: Vec2): readonly Layer[] {
  const { playing } = useFigure().playback;
  const { world: particles } = useSimulation({
    start() {
      const started = createParticles(effect, { origin });
      started.step(STILL_AT);
      return started;
    },
    step: (running, dt) => (running.step(dt, origin), running),
    // While it plays the origin drags the effect along. A still is simply made again there.
    restartOn: [effect, playing || origin],
  });
  return particles.layers;
}

export function Night({
  effect,
  origin,
  children,
}: {
  effect: Effect;
  origin?: Vec2;
  children?: ComponentChildren;
}): JSX.Element {
  const layers = useRunning(effect, origin);
  return (
    <div class="night">
      <Bitmap pixels={paintNight(layers)}>
        <Stage view={SCENE} label={`The effect, with ${effect.emitters.length} emitters`}>
          {children}
        </Stage>
      </Bitmap>
    </div>
  );
}
