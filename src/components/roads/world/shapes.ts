import {
  roadShapes,
  type Anchor,
  type AnchorShape,
  type Network,
  type Road,
  type RoadShape,
} from '../../../lib/roads/index.ts';

const anchorShapes = new WeakMap<Anchor, AnchorShape>();
const roadsKnown = new WeakMap<Road, { ends: Anchor[]; shape: RoadShape }>();

/** As `roadShapes`, but whatever an edit left alone keeps the shape that it had. A drag then costs a few roads. */
export function shapesOf({ anchors, roads }: Network): { anchors: AnchorShape[]; roads: RoadShape[] } {
  const endsOf = ({ from, to }: Road): Anchor[] => anchors.filter(({ id }) => id === from.anchor || id === to.anchor);
  const stale = roads.filter((road) => endsOf(road).some((end) => !roadsKnown.get(road)?.ends.includes(end)));
  const needed = new Set([...anchors.filter((anchor) => !anchorShapes.has(anchor)), ...stale.flatMap(endsOf)]);
  const fresh = roadShapes({ anchors: [...needed], roads: stale });
  for (const [index, anchor] of [...needed].entries()) {
    if (!anchorShapes.has(anchor)) anchorShapes.set(anchor, fresh.anchors[index]);
  }
  for (const [index, road] of stale.entries()) roadsKnown.set(road, { ends: endsOf(road), shape: fresh.roads[index] });
  return {
    anchors: anchors.map((anchor) => anchorShapes.get(anchor)!),
    roads: roads.map((road) => roadsKnown.get(road)!.shape),
  };
}
