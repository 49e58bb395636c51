import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { curveLength, pointAt, splitCurve, tangentAt, type Bezier } from '../../lib/curves/index.ts';
import { rulerOf } from '../../lib/curves/internal.ts';
import { Timeline } from '../kit/controls/Timeline.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { integerFrom } from '../kit/state/fields.ts';
import { Car } from '../roads/art/Car.tsx';
import { CurveStage } from './art/CurveStage.tsx';
import { Dots, pathText } from './art/marks.tsx';
import { curveOf, curveWith, shares } from './curve-state.ts';

const FRAMES = 240;
const MARKS = 20;

function panelsFor(curve: Bezier) {
  const { length, locate } = rulerOf([curve]);
  return [
    { title: 'Equal steps of t', tAt: (share: number) => share },
    { title: 'Equal distances', tAt: (share: number) => locate(share * length).t },
  ].map(({ title, tAt }) => {
    const places = shares(MARKS).map(tAt);
    const gone = places.map((t) => curveLength(splitCurve(curve, t)[0]));
    const steps = gone.slice(1).map((sum, step) => sum - gone[step]);
    const [least, most] = [Math.min(...steps), Math.max(...steps)].map((step) => formatNumber(step));
    return { title, tAt, least, most, marks: places.map((t) => pointAt(curve, t)) };
  });
}

export default defineFigure({
  id: 'equal-steps',
  version: 1,
  title: 'Equal steps of t against equal distances',
  description:
    'The same curve twice. On one, dots at equal steps of t bunch up in the bend. On the other they are evenly ' +
    'spaced. Play to drive a car along each.',
  wide: true,
  schema: v.object({ curve: curveWith(4), frame: integerFrom(0, FRAMES) }),
  initial: { curve: curveOf(40, 320, 540, 35, 605, 80, 420, 320), frame: 50 },
  View({ state: { curve, frame }, set }) {
    const panels = useMemo(() => panelsFor(curve), [curve]);
    return (
      <>
        <div class="panels">
          {panels.map(({ title, tAt, marks, least, most }, index) => {
            const t = tAt(frame / FRAMES);
            const ahead = tangentAt(curve, t) ?? { x: 1, y: 0 };
            const over = (
              <g class="roads">
                <Dots points={marks} color="ink" small />
                <Car
                  pose={{ ...pointAt(curve, t), heading: Math.atan2(ahead.y, ahead.x) }}
                  tint={index}
                  id={0}
                  scale={12}
                />
              </g>
            );
            return (
              <div key={title}>
                <p class="panel-title">
                  {title}
                  <span class="hint block">steps of {least === most ? least : `${least} to ${most}`} px</span>
                </p>
                <CurveStage curve={curve} set={set} label={title} over={over}>
                  <path class="curve-band" d={pathText([curve])} stroke="var(--muted)" stroke-width={44} />
                </CurveStage>
              </div>
            );
          })}
        </div>
        <Timeline
          label="Frame"
          step={frame}
          steps={FRAMES}
          stepsPerSecond={60}
          onChange={(next) => set({ frame: next })}
        />
      </>
    );
  },
});
