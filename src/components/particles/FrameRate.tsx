import * as v from 'valibot';
import type { Effect } from '../../lib/particles/index.ts';
import { createSystem } from '../../lib/particles/internal.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Dots } from './art/Dots.tsx';

const JET: Effect = { emitters: [{ rate: 400, life: [1, 1], spread: 0.9, speed: [165, 175] }] };

export default defineFigure({
  id: 'frame-rate',
  version: 1,
  title: 'The same jet on a slow machine',
  description:
    'One moment of a jet, made two ways, with a slider for the frame rate. If each frame’s particles are born together, ' +
    'a low rate breaks the jet into bands. If each is born at its own time, the picture never changes.',
  schema: v.object({ rate: integerFrom(4, 120) }),
  initial: { rate: 8 },
  View: ({ state: { rate }, set }) => (
    <>
      <div class="panels abreast">
        {Object.entries({ 'Born on the frame': true, 'Born on time': false }).map(([title, clumped]) => {
          const particles = createSystem(JET, 0, { x: 0, y: 0 }, clumped);
          for (let frame = 0; frame < rate; frame++) particles.step(1 / rate);
          return (
            <div>
              <p class="panel-title">{title}</p>
              <Stage view={{ x: -100, y: -180, width: 200, height: 186 }} label={title}>
                <Drawing>
                  <Dots layer={particles.layers[0]} color={clumped ? 'red' : 'teal'} />
                </Drawing>
              </Stage>
            </div>
          );
        })}
      </div>
      <Slider label="Frames a second" value={rate} min={4} max={120} onChange={(next) => set({ rate: next })} />
    </>
  ),
});
