import * as v from 'valibot';
import { curveLength, pointAt, pointAtDistance, splitCurve, tangentAt } from '../../lib/curves/index.ts';
import { Timeline } from '../kit/controls/Timeline.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { integerFrom } from '../kit/state/fields.ts';
import { Car } from '../roads/art/Car.tsx';
import { CurveStage } from './art/CurveStage.tsx';
import { Dots } from './art/marks.tsx';
import { curveOf, curveWith, shares } from './curve-state.ts';

const FRAMES = 240;
const MARKS = 20;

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
    const length = curveLength(curve);
    const panels = [
      { title: 'Equal steps of t', tAt: (share: number) => share },
      { title: 'Equal distances', tAt: (share: number) => pointAtDistance(curve, share * length).t },
    ];
    return (
      <>
        <div class="panels">
          {panels.map(({ title, tAt }, index) => {
            const marks = shares(MARKS).map(tAt);
            const gone = marks.map((t) => curveLength(splitCurve(curve, t)[0]));
            const steps = gone.slice(1).map((sum, step) => sum - gone[step]);
            const [least, most] = [Math.min(...steps), Math.max(...steps)].map((step) => formatNumber(step));
            const t = tAt(frame / FRAMES);
            const ahead = tangentAt(curve, t) ?? { x: 1, y: 0 };
            const over = (
              <g class="roads">
                <Dots points={marks.map((mark) => pointAt(curve, mark))} color="ink" small />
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
                <CurveStage curve={curve} set={set} label={title} over={over} />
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
