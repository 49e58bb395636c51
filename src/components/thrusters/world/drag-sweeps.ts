// The article runs these while it builds.
import type { Drag } from '../../../lib/thrusters/index.ts';
import { dragCurve } from '../../../lib/thrusters/internal.ts';
import type { LawCurves } from '../art/LawPlot.tsx';
import { DRAGS, stopFrom } from './drags.ts';

export const LONG_BURN = 6;

function sweep(most: number, measure: (drag: Drag, value: number) => number): LawCurves {
  const curve = (law: keyof LawCurves) =>
    Array.from({ length: 4 * most + 1 }, (_, step) => ({
      x: step / 4,
      y: Number(measure(DRAGS[law].drag, step / 4).toFixed(2)),
    }));
  return { constant: curve('constant'), linear: curve('linear'), quadratic: curve('quadratic') };
}

export function sweepTopSpeeds(): LawCurves {
  return sweep(
    16,
    (drag, thrust) => dragCurve(drag, { thrust, burn: LONG_BURN, seconds: LONG_BURN }).at(-1)?.speed ?? NaN,
  );
}

export function sweepStops(): LawCurves {
  return sweep(12, (drag, speed) => stopFrom(drag, speed)?.distance ?? NaN);
}
