import type { JSX } from 'preact';
import {
  addScaled,
  clamp,
  cross,
  dot,
  norm,
  rotate,
  wrapAngle,
  type Triple,
  type Vec2,
} from '../../../lib/geometry/index.ts';
import type { Envelope } from '../../../lib/thrusters/index.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { PaintSurface } from '../../kit/stage/PaintSurface.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import type { SetState } from '../../kit/state/store.ts';
import { PARTS } from './PlaneStage.tsx';

const LIGHT: Triple = [-0.45, 0.6, 0.66];
/** With more faces than this, those at the back would only be a blur. */
const DENSE = 300;

export type Camera = { yaw: number; pitch: number };
export const CAMERA = { yaw: numberFrom(-3.2, 3.2), pitch: numberFrom(-1.5, 1.5) };
export const FIRST_CAMERA: Camera = { yaw: 0.9, pitch: 0.35 };

type Props = { solid: Envelope; camera: Camera; onTurn: SetState<Camera>; frame?: Envelope; aspect?: number };

/** An envelope in three dimensions, forward up. `frame` keeps one scale while the solid grows. */
export function SolidView({ solid, camera: { yaw, pitch }, onTurn, frame = solid, aspect = 1.5 }: Props): JSX.Element {
  // The view is centred on the solid's height. Each axis runs clear of the solid, so that its keys show.
  const heights = frame.vertices.map(([, fy]) => fy);
  const [lowest, highest] = [Math.min(...heights), Math.max(...heights)];
  const middle = (lowest + highest) / 2;
  const radius = 1.16 * Math.max(...frame.vertices.map(([fx, fy, torque]) => Math.hypot(fx, fy - middle, torque)));
  const level = [-0.98 * radius, 0.98 * radius];
  const ends = [level, [middle - 0.96 * radius, middle + 0.96 * radius], level];
  /** Right, up, and toward the reader. */
  function see([fx, fy, torque]: Triple): Triple {
    const turned = rotate({ x: fx, y: torque }, yaw);
    const tilted = rotate({ x: fy - middle, y: turned.y }, pitch);
    return [(50 * turned.x) / radius, (50 * tilted.x) / radius, (50 * tilted.y) / radius];
  }
  const flat = ([x, y]: Triple): Vec2 => ({ x, y: -y });
  const seen = solid.vertices.map(see);
  // Faces of one shade share a path, so that thousands of them stay cheap to draw.
  const shades = new Map<number, string>();
  let hidden = '';
  const isDense = solid.faces.length > DENSE;
  for (const face of solid.faces) {
    const [a, b, c] = [seen[face[0]], seen[face[1]], seen[face[2]]];
    const normal = cross(addScaled(b, a, -1), addScaled(c, b, -1));
    if (normal[2] <= 0 && isDense) continue;
    const outline = `${polyline(face.map((index) => flat(seen[index])))}Z`;
    const shade = Math.round(48 + (28 * dot(normal, LIGHT)) / norm(normal));
    if (normal[2] > 0) shades.set(shade, (shades.get(shade) ?? '') + outline);
    else hidden += outline;
  }
  const tips = ends.flatMap((pair, part) =>
    pair.map((end, way) => ({ part, way, at: see([0, 0, 0].with(part, end) as [number, number, number]) })),
  );
  const origin = flat(see([0, 0, 0]));

  function turn(from: Vec2, to: Vec2): void {
    onTurn((now) => ({
      yaw: wrapAngle(now.yaw - (to.x - from.x) / 25),
      pitch: clamp(now.pitch + (to.y - from.y) / 25, -1.5, 1.5),
    }));
  }
  return (
    <Stage
      view={{ x: -50 * aspect, y: -50, width: 100 * aspect, height: 100 }}
      label="The envelope in three dimensions"
    >
      <Drawing>
        <path
          class="curve dashed"
          d={tips.map(({ at }) => polyline([origin, flat(at)])).join('')}
          stroke="var(--ink)"
        />
        <path class="thin" d={hidden} />
        <g class={isDense ? 'solid dense' : 'solid'}>
          {solid.faces.length === 0 && <path d={`${polyline(seen.map(flat))}Z`} fill="#63bdb2" />}
          {[...shades].map(([shade, d]) => (
            <path d={d} fill={`hsl(174 42% ${shade}%)`} />
          ))}
        </g>
        <circle cx={origin.x.toFixed(2)} cy={origin.y.toFixed(2)} r={0.9} fill="var(--ink)" />
      </Drawing>
      {tips.map(({ part, way, at }) => (
        <Label at={flat(at)} anchor="middle" color={PARTS[part].color}>
          {PARTS[part].keys[way]}
        </Label>
      ))}
      <PaintSurface onStroke={turn} />
    </Stage>
  );
}
