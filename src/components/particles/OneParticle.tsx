import * as v from 'valibot';
import { magnitude, plus, scale, type Vec2 } from '../../lib/geometry/index.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber, round } from '../kit/format.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Handle } from '../kit/stage/Handle.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { lifeOfOne } from './world/one-life.ts';
import './art/particles.css';

const VIEW = { x: -40, y: -150, width: 400, height: 200 };
/** The handle's arrow shows this many seconds of the first velocity. */
const ARROW = 0.4;
/** The length of an arrow for each unit of acceleration. */
const PULL = 0.22;
const ORIGIN = { x: 0, y: 0 };

export default defineFigure({
  id: 'one-particle',
  version: 1,
  title: 'One particle',
  description:
    'The life of one particle, as a dot every tenth of a second, beside the path that it would take with no drag. ' +
    'Arrows show gravity, which never changes, and drag, which opposes the motion. Drag the tip of its first velocity.',
  schema: v.object({
    tip: v.object({ x: numberFrom(-40, 360), y: numberFrom(-150, 50) }),
    gravity: numberFrom(-100, 200),
    drag: numberFrom(0, 3),
  }),
  initial: { tip: { x: 68, y: -66 }, gravity: 100, drag: 0.7 },
  View({ state: { tip, gravity, drag }, set }) {
    const launch = scale(tip, 1 / ARROW);
    const life = lifeOfOne(launch, gravity, drag);
    const pull = (at: Vec2, acceleration: Vec2, color: 'blue' | 'red') => (
      <Arrow from={at} to={plus(at, scale(acceleration, PULL))} head={5} color={color} />
    );
    return (
      <>
        <div class="night">
          <Stage view={VIEW} label="The particle’s path">
            <Drawing>
              <rect class="night-sky" {...VIEW} rx={4} />
              <path
                class="curve dashed"
                d={polyline([ORIGIN, ...lifeOfOne(launch, gravity, 0).map(({ at }) => at)])}
                stroke="var(--muted)"
              />
              <Arrow from={ORIGIN} to={tip} head={9} color="violet" />
              {life.map(({ at, velocity }, tenth) => (
                <>
                  {tenth % 5 === 2 && tenth > 5 && pull(at, { x: 0, y: gravity }, 'blue')}
                  {tenth % 5 === 2 && tenth > 5 && pull(at, scale(velocity, -drag), 'red')}
                  <circle
                    cx={round(at.x)}
                    cy={round(at.y)}
                    r={2.8}
                    fill="var(--gold)"
                    opacity={round(1 - tenth / 45)}
                  />
                </>
              ))}
              <circle r={4} fill="var(--violet)" />
            </Drawing>
            <Label at={ORIGIN} dy={18} anchor="middle" color="muted">
              birth
            </Label>
            <Handle
              name="First velocity"
              at={tip}
              color="violet"
              onMove={(to) => set({ tip: { x: Math.round(to.x) + 0, y: Math.round(to.y) + 0 } })}
            />
          </Stage>
        </div>
        <Readouts>
          <Readout label="Speed at birth" color="violet">
            {formatNumber(magnitude(launch))} px/s
          </Readout>
          <Readout label="Speed at death" color="gold">
            {formatNumber(magnitude(life[life.length - 1].velocity))} px/s
          </Readout>
        </Readouts>
        <div class="sliders">
          <Slider
            label="Gravity"
            color="blue"
            value={gravity}
            min={-100}
            max={200}
            step={5}
            text={`${formatNumber(gravity)} px/s²`}
            onChange={(next) => set({ gravity: next })}
          />
          <Slider
            label="Drag"
            color="red"
            value={drag}
            min={0}
            max={3}
            step={0.1}
            text={`${formatNumber(drag, 1)} a second`}
            onChange={(next) => set({ drag: next })}
          />
        </div>
      </>
    );
  },
});
