import type { ComponentChildren, JSX } from 'preact';
import * as v from 'valibot';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Handle } from '../../kit/stage/Handle.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { range } from '../world/fields.ts';
import { FIT_WIDTH, type Samples } from '../world/fits.ts';

export const BASELINE = 340;
const WEIGHT_HEIGHT = 60;
const POINT = range(10, 20, FIT_WIDTH - 10, 270);
const RADIUS = { min: 40, max: 400 };

export const SAMPLE_FIELDS = {
  points: v.pipe(v.array(POINT.schema), v.length(9)),
  radius: integerFrom(RADIUS.min, RADIUS.max),
};

/** Heights at even steps across the stage, with a gap wherever there is none. */
export function graphPath(heights: readonly (number | null)[]): string {
  const runs: Vec2[][] = [[]];
  heights.forEach((y, i) => {
    if (y === null || Math.abs(y) > 1e4) runs.push([]);
    else runs[runs.length - 1].push({ x: (i * FIT_WIDTH) / (heights.length - 1), y });
  });
  return runs.map(polyline).join('');
}

type Props = {
  samples: Samples;
  set: (change: Partial<Samples>) => void;
  /** From 0 to 1, at even steps across the stage. */
  weights: readonly number[];
  /** How much each point counts, from 0 to 1. */
  counts?: readonly number[];
  curves: ComponentChildren;
  children?: ComponentChildren;
};

/** Points to drag, curves through them, and a weight drawn along the bottom. */
export function FitStage({ samples: { points }, set, weights, counts, curves, children }: Props): JSX.Element {
  const hill = graphPath(weights.map((weight) => BASELINE - WEIGHT_HEIGHT * weight));
  return (
    <Stage view={{ width: FIT_WIDTH, height: BASELINE + 20 }} label="The points and the fit">
      <Drawing>
        <path d={`${hill}V${BASELINE}H0Z`} fill="var(--orange)" opacity={0.22} />
        <path class="curve" d={`M0 ${BASELINE}H${FIT_WIDTH}`} stroke="var(--rule)" />
        {curves}
      </Drawing>
      {points.map((point, i) => (
        <Handle
          name={`Point ${i + 1}`}
          at={point}
          color="blue"
          onMove={(to) => set({ points: points.with(i, POINT.keep(to)) })}
        >
          <circle class="handle-dot" r={(4 + 5 * (counts?.[i] ?? 0.8)).toFixed(1)} />
        </Handle>
      ))}
      {children}
    </Stage>
  );
}

export function RadiusSlider({ samples, set }: Pick<Props, 'samples' | 'set'>): JSX.Element {
  return (
    <Slider label="Radius" color="orange" value={samples.radius} {...RADIUS} onChange={(radius) => set({ radius })} />
  );
}
