import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Curve, Dot } from '../../kit/plot/live-marks.tsx';
import { LivePlot, type Axis } from '../../kit/plot/LivePlot.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { DRAGS, LAWS } from '../world/drags.ts';

export type LawCurves = Record<(typeof LAWS)[number], Vec2[]>;

/** The constant law's line leaves by the top, where its name must clear the axis's. */
const LABEL_DROP = { constant: 6, linear: -9, quadratic: 22 };

type Props = { label: string; x: Axis; y: Axis; unit: string; curves: LawCurves; at: number };

/** One line for each drag law, with a dot and a readout where x is `at`. */
export function LawPlot({ label, x, y, unit, curves, at }: Props): JSX.Element {
  const lines = LAWS.map((law) => {
    const shown = curves[law].filter((point) => point.y <= y.domain[1]);
    const here = curves[law].reduce((best, point) => (Math.abs(point.x - at) < Math.abs(best.x - at) ? point : best));
    return { law, here, end: shown[shown.length - 1], color: DRAGS[law].color };
  });
  return (
    <>
      <LivePlot label={label} height={280} x={x} y={y}>
        {(scale) =>
          lines.map(({ law, here, end, color }) => (
            <>
              <Curve points={curves[law].map((point) => scale(point.x, point.y))} color={color} />
              <Label
                at={scale(end.x, end.y)}
                dx={law === 'constant' ? -22 : -4}
                dy={LABEL_DROP[law]}
                anchor="end"
                color={color}
              >
                {law}
              </Label>
              <Dot at={scale(here.x, here.y)} color={color} />
            </>
          ))
        }
      </LivePlot>
      <Readouts>
        {lines.map(({ law, here, color }) => (
          <Readout label={law} color={color}>
            {formatNumber(here.y, 1)} {unit}
          </Readout>
        ))}
      </Readouts>
    </>
  );
}
