import * as v from 'valibot';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Dot, KeptCurve } from '../kit/plot/live-marks.tsx';
import { LivePlot } from '../kit/plot/LivePlot.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { LegArt } from './art/LegArt.tsx';
import { inDegrees, pathOf, place, viewOf } from './art/units.ts';
import { reachDown } from './world/leg.ts';

const REACHES = Array.from({ length: 301 }, (_, at) => 85 + at / 10);

export default defineFigure({
  id: 'knee-pop',
  version: 1,
  title: 'The knee pop',
  description:
    'Two legs reach for the same depth, beside a plot of the knee’s fold against the reach. The exact leg’s curve ' +
    'drops like a cliff at full reach. The softened leg’s eases toward straight, and its ankle falls a little short.',
  schema: v.object({ percent: numberFrom(85, 115), soften: numberFrom(0, 0.15) }),
  initial: { percent: 99, soften: 0.05 },
  View({ state: { percent, soften }, set }) {
    const legs = [
      { name: 'exact', color: 'red', soften: 0, x: -0.5 },
      { name: 'softened', color: 'teal', soften, x: 0.25 },
    ] as const;
    return (
      <>
        <div class="panels">
          <Stage view={viewOf(-0.9, 0.9, -1.2, 0.2)} label="Two legs">
            <Drawing>
              <path
                class="curve dashed"
                d={pathOf([-0.8, 0.8].map((x) => ({ x, y: -percent / 100 })))}
                stroke="var(--violet)"
              />
              {legs.map((leg) => (
                <g transform={`translate(${100 * leg.x})`}>
                  <LegArt {...reachDown(percent / 100, leg.soften)} color={leg.color} />
                </g>
              ))}
            </Drawing>
            {legs.map((leg) => (
              <Label at={place({ x: leg.x, y: 0.13 })} color={leg.color}>
                {leg.name} {inDegrees(reachDown(percent / 100, leg.soften).fold)}
              </Label>
            ))}
          </Stage>
          <LivePlot
            label="The knee’s fold against the reach"
            height={250}
            x={{ label: 'Distance to the target (% of the leg)', domain: [85, 115], ticks: 6 }}
            y={{ label: 'Fold of the knee (°)', domain: [0, 70], ticks: 4 }}
          >
            {(scale) =>
              legs.map((leg) => {
                const at = (reach: number) => scale(reach, (180 / Math.PI) * reachDown(reach / 100, leg.soften).fold);
                return (
                  <>
                    <KeptCurve points={() => REACHES.map(at)} redrawOn={leg.soften} color={leg.color} />
                    <Dot at={at(percent)} color={leg.color} />
                  </>
                );
              })
            }
          </LivePlot>
        </div>
        <div class="sliders">
          <Slider
            label="Target"
            color="violet"
            value={percent}
            min={85}
            max={115}
            step={0.25}
            text={`${formatNumber(percent, 2)}%`}
            onChange={(next) => set({ percent: next })}
          />
          <Slider
            label="Softening"
            color="teal"
            value={soften}
            min={0}
            max={0.15}
            step={0.01}
            text={`${Math.round(100 * soften)}%`}
            onChange={(next) => set({ soften: next })}
          />
        </div>
      </>
    );
  },
});
