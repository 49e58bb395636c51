import type { JSX } from 'preact';
import type { Bezier } from '../../../lib/curves/index.ts';
import { rulerOf } from '../../../lib/curves/internal.ts';
import { distance, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom } from '../../../lib/random/index.ts';
import { round } from '../../kit/format.ts';
import type { View } from '../../kit/stage/Stage.tsx';
import './roads.css';

const SQUARE_METRES_A_TREE = 380;

type Props = {
  view: View;
  /** The drawing's units in a metre. */
  scale?: number;
  /** No tree stands within `clear` of these. */
  roads: readonly (readonly Bezier[])[];
  clear: number;
};

const measured = new WeakMap<readonly Bezier[], { gap: number; posts: Vec2[] }>();

/** Points along a road, at most `gap` apart. */
function postsAlong(road: readonly Bezier[], gap: number): Vec2[] {
  const known = measured.get(road);
  if (known?.gap === gap) return known.posts;
  const { length, poseAt } = rulerOf(road);
  const steps = Math.ceil(length / gap);
  const posts = Array.from({ length: steps + 1 }, (_, step) => poseAt((length * step) / (steps || 1)));
  measured.set(road, { gap, posts });
  return posts;
}

/** The trees have fixed places, and each gives way to a road that comes near. */
export function Grass({ view: { x = 0, y = 0, width, height }, scale = 1, roads, clear }: Props): JSX.Element {
  const used = roads.flatMap((road) => postsAlong(road, clear));
  const room = 1.1 * clear + 4.5 * scale;
  const random = createRandom(7);
  const trees = Array.from({ length: Math.round((width * height) / scale ** 2 / SQUARE_METRES_A_TREE) }, () => ({
    x: x + width * (0.03 + 0.94 * random()),
    y: y + height * (0.04 + 0.92 * random()),
  })).filter((tree) => used.every((point) => Math.abs(point.x - tree.x) > room || distance(point, tree) > room));
  const crowns = (shift: number): string =>
    trees
      .map(
        (tree, i) =>
          `M${round(tree.x - shift)} ${round(tree.y - shift)}h.01m${((i % 3) - 1) * 1.6 * scale} ${1.2 * scale}h.01`,
      )
      .join('');
  return (
    <>
      <rect class="grass" x={x} y={y} width={width} height={height} rx={width / 100} />
      <path class="tree" d={crowns(0)} stroke-width={4.4 * scale} />
      <path class="tree lit" d={crowns(0.45 * scale)} stroke-width={2.8 * scale} />
    </>
  );
}
