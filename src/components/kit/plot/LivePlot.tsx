import type { ComponentChildren, JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { formatNumber } from '../format.ts';
import { Label } from '../stage/Label.tsx';
import { Stage } from '../stage/Stage.tsx';
import { shareOf, zoomOf, type Axis, type GrowingAxis } from './axis.ts';
import { Plot } from './Plot.tsx';
import { PLOT_MARGINS } from './recipe.ts';

export type { Axis };

type Props = {
  label: string;
  height: number;
  x: Axis;
  y: Axis | GrowingAxis;
  /** Draws the marks, as on any Stage. `scale` turns a pair of values into a point, which may be beyond the plot. */
  children: (scale: (x: number, y: number) => Vec2) => ComponentChildren;
};

const SIDE = 100;

function scaleOf(axis: Axis | GrowingAxis) {
  // A growing axis is numbered by Preact, so that it can change without Plot.
  if ('reach' in axis) return { ...axis, reach: undefined, tickFormat: () => '' };
  // Plot would name only some of a log axis's ticks, and write a tenth as "100m".
  return axis.type === 'log' ? { tickFormat: (tick: number) => tick.toLocaleString('en'), ...axis } : axis;
}

/** A plot that follows a drag or the clock: Plot draws the axes once, and Preact moves the marks. */
export function LivePlot({ label, height, x, y, children }: Props): JSX.Element {
  const { marginTop, marginRight, marginBottom, marginLeft } = PLOT_MARGINS;
  const inset = (pixels: number, side: 'width' | 'height'): string => `calc(${pixels * 100}% / var(--plot-${side}))`;
  const scales = { x: scaleOf(x), y: { ...scaleOf(y), grid: true } };
  const zoom = 'reach' in y ? zoomOf(y) : 1;
  const scale = (valueX: number, valueY: number): Vec2 => ({
    x: SIDE * shareOf(valueX, x),
    y: SIDE * (1 - shareOf(valueY / zoom, y)),
  });
  return (
    <Plot
      label={label}
      height={height}
      redrawOn={JSON.stringify(scales)}
      recipe={(marks) => ({ ...scales, marks: [marks.ruleY([y.domain[0]])] })}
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
        {/* The key makes the curves that are kept follow the axis too. */}
        <Stage key={zoom} view={{ width: SIDE, height: SIDE }} label={`Values: ${label}`} stretch fenced>
          {'reach' in y &&
            y.ticks.map((tick) => (
              <Label at={scale(x.domain[0], zoom * tick)} dx={-9} anchor="end" color="muted" class="tick bare">
                {formatNumber(zoom * tick)}
              </Label>
            ))}
          {children(scale)}
        </Stage>
      </div>
    </Plot>
  );
}
