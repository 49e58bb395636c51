import * as v from 'valibot';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Curve, Dot } from '../kit/plot/live-marks.tsx';
import { LivePlot } from '../kit/plot/LivePlot.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Pin } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { ShipArt } from './art/ShipArt.tsx';
import { SUPPORT_MASS } from './world/ships.ts';
import { sweepSpans, twinShip } from './world/wingspan.ts';

const MOST_TURNING = 10;

export default defineFigure({
  id: 'frontier',
  version: 1,
  title: 'Forward against turning',
  description:
    'A plot of turning against forward acceleration, with a point for each place of the engines. The solid part of ' +
    'the curve is a true trade, and the dashed part is worse at both. With weightless supports it is an upright line.',
  schema: v.object({ supportMass: numberFrom(0, 0.1) }),
  initial: { supportMass: SUPPORT_MASS },
  View({ state: { supportMass }, set }) {
    const sweep = sweepSpans(supportMass).filter(({ turning }) => turning <= MOST_TURNING);
    const peak = sweep.reduce((best, { turning }, index) => (turning > sweep[best].turning ? index : best), 0);
    return (
      <>
        <LivePlot
          label="Turning against forward acceleration"
          height={330}
          x={{ label: 'Forward (m/s²)', domain: [0, 7], ticks: 7 }}
          y={{ label: 'Turning (rad/s²)', domain: [0, MOST_TURNING], ticks: 4 }}
        >
          {(scale) => {
            const points = sweep.map(({ forward, turning }) => scale(forward, turning));
            const marked = [0.25, 0.5, 1, 2, 4]
              .map((span) => sweep.findIndex((row) => row.span === span))
              .filter((index) => index >= 0);
            return (
              <>
                <Curve points={points.slice(peak)} color="muted" dashed />
                <Curve points={points.slice(0, peak + 1)} color="teal" />
                {marked.map((index) => (
                  <>
                    <Dot at={points[index]} color={index > peak ? 'muted' : 'teal'} />
                    <Pin at={points[index]}>
                      <g transform={`translate(${index > peak ? '0 26' : '-26 0'})`}>
                        <ShipArt ship={twinShip(sweep[index].span, supportMass)} throttles={[1, 1]} size={10} />
                      </g>
                    </Pin>
                    <Label
                      at={points[index]}
                      dx={index > peak ? 0 : 8}
                      dy={index > peak ? -15 : -6}
                      anchor={index > peak ? 'middle' : 'start'}
                      color={index > peak ? 'muted' : 'teal'}
                    >
                      {sweep[index].span} m
                    </Label>
                  </>
                ))}
              </>
            );
          }}
        </LivePlot>
        <Slider
          label="Weight of the supports"
          value={supportMass}
          min={0}
          max={0.1}
          step={0.002}
          text={formatNumber(supportMass, 3)}
          onChange={(next) => set({ supportMass: next })}
        />
      </>
    );
  },
});
