import {
  createTraffic,
  laneGraph,
  roadShapes,
  type Network,
} from 'moving-parts/roads';

// In metres and radians: x runs right and y runs down.
const arms = [{ in: 1, out: 1 }];
const network: Network = {
  anchors: [
    { id: 0, kind: 'stop', x: 0, y: 0, heading: 0, arms },
    { id: 1, kind: 'stop', x: 90, y: 60, heading: -2, arms },
  ],
  roads: [
    {
      id: 0,
      from: { anchor: 0, arm: 0 },
      to: { anchor: 1, arm: 0 },
    },
  ],
};

// Once for each edit: outlines and paint to draw, and lanes.
export const shapes = roadShapes(network);
const traffic = createTraffic(laneGraph(network));

// Twelve trips a minute, stepped once a frame.
export let world = traffic.start({ seed: 1, demand: 12 });
for (let frame = 0; frame < 3600; frame++) {
  world = traffic.step(world, 1 / 60);
}
export const cars = traffic.poses(world); // { x, y, heading }
