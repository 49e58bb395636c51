import type { Network } from '../../../lib/roads/index.ts';
import type { Scene } from '../art/Vehicles.tsx';

/** Traffic that was laid on `before`, without the vehicles whose ground has since moved or gone. */
export function onUnmovedGround(scene: Scene, before: Network, now: Network): Scene {
  if (before === now) return scene;
  const anchors = before.anchors.filter((anchor) => !now.anchors.includes(anchor)).map(({ id }) => id);
  const roads = before.roads.filter(
    (road) => !now.roads.includes(road) || anchors.includes(road.from.anchor) || anchors.includes(road.to.anchor),
  );
  // A node's name begins with its anchor and its arm.
  const moved = [
    ...anchors.map((id) => `${id}.`),
    ...roads.flatMap(({ from, to }) => [from, to]).map(({ anchor, arm }) => `${anchor}.${arm}.`),
  ];
  const { track, world } = scene;
  const vehicles = world.vehicles.filter(({ route, step }) => {
    const { from, to } = track.links[track.cells[route[step]].link];
    return !moved.some((name) => from.startsWith(name) || to.startsWith(name));
  });
  return { track, world: { ...world, vehicles }, busy: true };
}
