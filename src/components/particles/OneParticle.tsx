import * as v from 'valibot';
import { createParticles } from '../../lib/particles/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber, round } from '../kit/format.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Handle } from '../kit/stage/Handle.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';

/** The arrow shows this many seconds of the first velocity. */
const ARROW = 0.4;

export default defineFigure({
  id: 'one-particle',
  version: 1,
  title: 'One particle',
  description:
    'The life of one particle, as a dot every tenth of a second. Drag the tip of its first velocity. Gravity bends ' +
    'the path down, or up if it is negative, and drag makes the dots bunch and then fall straight.',
  schema: v.object({
    tip: v.object({ x: numberFrom(-40, 360), y: numberFrom(-150, 50) }),
    gravity: numberFrom(-100, 200),
    drag: numberFrom(0, 3),
  }),
  initial: { tip: { x: 64, y: -76 }, gravity: 130, drag: 0.3 },
  View({ state: { tip, gravity, drag }, set }) {
    const speed = Math.hypot(tip.x, tip.y) / ARROW;
    const particles = createParticles({
      emitters: [
        {
          bursts: [{ time: 0, count: 1 }],
          life: [3, 3],
          direction: Math.atan2(tip.y, tip.x),
          speed: [speed, speed],
          gravity: { x: 0, y: gravity },
          drag,
        },
      ],
    });
    const [{ x, y }] = particles.layers;
    const dots = Array.from({ length: 29 }, (_, tenth) => {
      particles.step(0.1);
      return <circle cx={round(x[0])} cy={round(y[0])} r={4} fill="var(--orange)" opacity={round(1 - tenth / 36)} />;
    });
    return (
      <>
        <Stage view={{ x: -40, y: -150, width: 400, height: 200 }} label="The particle’s path">
          <Drawing>
            {dots}
            <Arrow from={{ x: 0, y: 0 }} to={tip} head={9} color="violet" />
          </Drawing>
          <Handle
            name="First velocity"
            at={tip}
            color="violet"
            onMove={(to) => set({ tip: { x: Math.round(to.x) + 0, y: Math.round(to.y) + 0 } })}
          />
        </Stage>
        <div class="sliders">
          <Slider
            label="Gravity"
            value={gravity}
            min={-100}
            max={200}
            step={5}
            text={formatNumber(gravity)}
            onChange={(next) => set({ gravity: next })}
          />
          <Slider
            label="Drag"
            value={drag}
            min={0}
            max={3}
            step={0.1}
            text={formatNumber(drag, 1)}
            onChange={(next) => set({ drag: next })}
          />
        </div>
      </>
    );
  },
});
