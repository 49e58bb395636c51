import type { ComponentChildren, JSX } from 'preact';
import { clamp, type Vec2 } from '../../../lib/geometry/index.ts';
import { Stage } from '../stage/Stage.tsx';
import { Plot } from './Plot.tsx';
import { PLOT_MARGINS } from './recipe.ts';

export type Axis = {
  label: string;
  domain: readonly [number, number];
  /** A log axis needs a positive domain, and its ticks listed. */
  type?: 'log';
  base?: number;
  /** About how many, or which. */
  ticks?: number | number[];
  labelArrow?: 'none';
};

type Props = {
  label: string;
  height: number;
  x: Axis;
  y: Axis;
  /** Draws the marks, as on any Stage. `scale` turns a pair of values into a point on it. */
  children: (scale: (x: number, y: number) => Vec2) => ComponentChildren;
};

const SIDE = 100;

function share(value: number, { domain: [low, high], type }: Axis): number {
  const within = clamp(value, Math.min(low, high), Math.max(low, high));
  return type === 'log' ? Math.log(within / low) / Math.log(high / low) : (within - low) / (high - low);
}

/** Plot would name only some of a log axis's ticks, and write a tenth as "100m". */
const scaleOf = (axis: Axis) =>
  axis.type === 'log' ? { tickFormat: (tick: number) => tick.toLocaleString('en'), ...axis } : axis;

/** A plot that follows a drag or the clock: Plot draws the axes once, and Preact moves the marks. */
export function LivePlot({ label, height, x, y, children }: Props): JSX.Element {
  const { marginTop, marginRight, marginBottom, marginLeft } = PLOT_MARGINS;
  const inset = (pixels: number, side: 'width' | 'height'): string => `calc(${pixels * 100}% / var(--plot-${side}))`;
  return (
    <Plot
      label={label}
      height={height}
      redrawOn={JSON.stringify([x, y])}
      recipe={(marks) => ({ x: scaleOf(x), y: { ...scaleOf(y), grid: true }, marks: [marks.ruleY([y.domain[0]])] })}
    >
      <div
        class="plot-marks"
        style={{
          top: inset(marginTop, 'height'),
          right: inset(marginRight, 'width'),
          bottom: inset(marginBottom, 'height'),
          left: inset(marginLeft, 'width'),
        }}
      >
        <Stage view={{ width: SIDE, height: SIDE }} label={`Values: ${label}`} stretch>
          {children((valueX, valueY) => ({ x: SIDE * share(valueX, x), y: SIDE * (1 - share(valueY, y)) }))}
        </Stage>
      </div>
    </Plot>
  );
}
