import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { coverageOf, targetOval, type WrenchPart } from '../../../lib/thrusters/internal.ts';
import { formatPercent } from '../../kit/format.ts';
import { LivePlot, type Axis as PlotAxis } from '../../kit/plot/LivePlot.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { TARGET } from '../world/target.ts';
import { Region } from './marks.tsx';
import { PARTS, PLANES } from './PlaneStage.tsx';

const AXES = [
  { label: 'Sideways (m/s²)', low: -2, high: 2 },
  { label: 'Forward (m/s²)', low: -5, high: 10 },
  { label: 'Turning (rad/s²)', low: -10, high: 10 },
];

type Props = {
  /** The part that is held at zero. */
  axis: WrenchPart;
  slice: readonly Vec2[];
  /** Another slice, drawn as an outline to compare with. */
  before?: readonly Vec2[];
  height?: number;
};

/** What two keys can give together, over the target oval. An axis doubles when the slice outgrows it. */
export function EnvelopePlot({ axis, slice, before, height = 230 }: Props): JSX.Element {
  const { across, up, swapped } = PLANES[axis];
  const turned = (points: readonly Vec2[]): Vec2[] => points.map(({ x, y }) => (swapped ? { x: y, y: x } : { x, y }));
  const points = turned([...slice, ...(before ?? [])]);

  function fitted(part: number, along: 'x' | 'y'): PlotAxis {
    const { label, low, high } = AXES[part];
    const needed = Math.max(1, ...points.map((point) => Math.max(point[along] / low, point[along] / high)));
    const zoom = 2 ** Math.ceil(Math.log2(needed));
    // A turn to the left is positive, and belongs on the left.
    return {
      label,
      domain: swapped && along === 'x' ? [high * zoom, low * zoom] : [low * zoom, high * zoom],
      ticks: 4,
    };
  }
  const [x, y] = [fitted(across, 'x'), fitted(up, 'y')];
  const [left, right] = swapped ? PARTS[across].keys.toReversed() : PARTS[across].keys;
  return (
    <LivePlot label={`${PARTS[up].name} against ${PARTS[across].name}`} height={height} x={x} y={y}>
      {(scale) => {
        const placed = (shape: readonly Vec2[]): Vec2[] => turned(shape).map((point) => scale(point.x, point.y));
        const origin = scale(0, 0);
        return (
          <>
            <Drawing>
              <path
                class="thin"
                d={
                  polyline([
                    { ...origin, x: 0 },
                    { ...origin, x: 100 },
                  ]) +
                  polyline([
                    { ...origin, y: 0 },
                    { ...origin, y: 100 },
                  ])
                }
              />
              <path class="target-oval" d={`${polyline(placed(targetOval(TARGET, axis)))}Z`} />
              {before && <Region points={placed(before)} color="muted" outline />}
              <Region points={placed(slice)} color="teal" />
            </Drawing>
            <Label at={{ ...origin, x: 0 }} dx={3} dy={-9} color={PARTS[across].color}>
              {left}
            </Label>
            <Label at={{ ...origin, x: 100 }} dy={-9} color={PARTS[across].color}>
              {right}
            </Label>
            <Label at={{ ...origin, y: 0 }} dx={4} dy={8} anchor="start" color={PARTS[up].color}>
              {PARTS[up].keys[1]}
            </Label>
            <Label at={{ ...origin, y: 100 }} dx={4} dy={-8} anchor="start" color={PARTS[up].color}>
              {PARTS[up].keys[0]}
            </Label>
            <Label at={{ x: 100, y: 0 }} dy={-21} color="gold">
              {formatPercent(coverageOf(slice, TARGET, axis))} covered
            </Label>
          </>
        );
      }}
    </LivePlot>
  );
}
