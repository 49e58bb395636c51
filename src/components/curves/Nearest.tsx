import * as v from 'valibot';
import { nearestPoint, pointAt } from '../../lib/curves/index.ts';
import { distance } from '../../lib/geometry/index.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { Curve, Dot } from '../kit/plot/live-marks.tsx';
import { LivePlot } from '../kit/plot/LivePlot.tsx';
import { Handle } from '../kit/stage/Handle.tsx';
import { CurveStage } from './art/CurveStage.tsx';
import { Dots, Line, Ring } from './art/marks.tsx';
import { curveOf, curveWith, POINT, shares } from './curve-state.ts';

export default defineFigure({
  id: 'nearest',
  version: 1,
  title: 'The nearest point',
  description:
    'A probe to drag, and the largest circle round it that stays clear of a curve. A plot of the distance from the ' +
    'probe along the curve has more than one dip, and the lowest is marked.',
  schema: v.object({ curve: curveWith(4), probe: POINT }),
  initial: { curve: curveOf(60, 50, 620, 60, 620, 300, 60, 310), probe: { x: 250, y: 145 } },
  View({ state: { curve, probe }, set }) {
    const nearest = nearestPoint(curve, probe);
    const pins = <Handle name="Probe" at={probe} color="gold" step={8} onMove={(next) => set({ probe: next })} />;
    return (
      <>
        <CurveStage
          curve={curve}
          set={set}
          label="A probe beside a curve"
          pins={pins}
          over={<Dots points={[nearest.point]} color="gold" />}
        >
          <Ring centre={probe} radius={nearest.distance} />
          <Line path={[[probe, nearest.point]]} color="gold" look="thin" />
        </CurveStage>
        <LivePlot
          label="The distance from the probe along the curve"
          height={170}
          x={{ label: 't', domain: [0, 1], ticks: 5 }}
          y={{
            label: 'Distance from the probe (px)',
            domain: [0, 300],
            ticks: [0, 100, 200, 300],
            reach: 1.2 * nearest.distance,
          }}
        >
          {(scale) => (
            <>
              <Curve points={shares(120).map((t) => scale(t, distance(probe, pointAt(curve, t))))} color="violet" />
              <Dot at={scale(nearest.t, nearest.distance)} color="gold" />
            </>
          )}
        </LivePlot>
      </>
    );
  },
});
