import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { barycentric } from '../../lib/raster/index.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber, roundedParts } from '../kit/format.ts';
import { paint } from '../kit/palette.ts';
import { Handle } from '../kit/stage/Handle.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { CORNER_COLORS, Corners } from './art/Corners.tsx';
import { Outline } from './art/Screen.tsx';
import { pointIn, snap, threeOf, type Three } from './world/triangle.ts';

const VIEW = { width: 100, height: 60 };

export default defineFigure({
  id: 'areas',
  version: 1,
  title: 'Weights as areas',
  description:
    'A point splits a triangle into three smaller ones, each in the colour of the corner that it does not touch. ' +
    'Move the point or the corners. Readouts give each part’s share of the area, which is that corner’s weight.',
  schema: v.object({ point: pointIn(VIEW), corners: threeOf(pointIn(VIEW)) }),
  initial: {
    point: { x: 46.25, y: 29.75 },
    corners: [
      { x: 44, y: 8 },
      { x: 14, y: 53 },
      { x: 89, y: 50 },
    ] as Three<Vec2>,
  },
  View({ state: { point, corners }, set }) {
    const weights = barycentric(point, ...corners);
    const parts = corners.map((_, k) => corners.with(k, point));
    const middleOf = ([p, q, r]: Vec2[]): Vec2 => ({ x: (p.x + q.x + r.x) / 3, y: (p.y + q.y + r.y) / 3 });
    return (
      <>
        <Stage view={VIEW} label="The triangle and the point">
          <Drawing>
            {parts.map((part, k) => {
              const negative = weights && weights[k] < 0;
              return (
                <path
                  class={negative ? 'curve dashed' : 'raster-line'}
                  d={`${polyline(part)}Z`}
                  stroke={paint(CORNER_COLORS[k])}
                  style={{ fill: paint(CORNER_COLORS[k]), fillOpacity: negative ? 0.08 : 0.26 }}
                />
              );
            })}
          </Drawing>
          <Outline loops={[corners]} bold />
          {weights?.map(
            (weight, k) =>
              Math.abs(weight) > 0.1 && (
                <Label at={middleOf(parts[k])} color={CORNER_COLORS[k]} class="large">
                  {'abc'[k]}
                </Label>
              ),
          )}
          <Corners corners={corners} onMove={(next) => set({ corners: next })} />
          <Handle name="Point" at={point} color="violet" step={1} onMove={(to) => set({ point: snap(to, 0.25) })} />
        </Stage>
        <Readouts>
          {CORNER_COLORS.map((color, k) => (
            <Readout label={`Weight ${'abc'[k]}`} color={color}>
              {weights ? formatNumber(roundedParts(weights, 2)[k], 2) : 'none'}
            </Readout>
          ))}
          <Readout label="Sum">{weights ? formatNumber(weights[0] + weights[1] + weights[2], 2) : 'none'}</Readout>
        </Readouts>
      </>
    );
  },
});
