import {
  createScene,
  outline,
  project,
} from 'moving-parts/isometric';

// In tiles: x runs down-right, y down-left, and z up.
const tile = { width: 64, height: 32 };
const floor = {
  min: { x: 0, y: 0, z: 0 },
  max: { x: 8, y: 8, z: 0 },
};
const wall = {
  min: { x: 1, y: 3, z: 0 },
  max: { x: 7, y: 4, z: 2 },
};
const scene = createScene([floor, wall]); // Once for each level.

// Then in each frame, with the actors where they are now:
const feet = { x: 6, y: 2, z: 0 };
const hero = { position: feet, radius: 0.3, height: 1.8 };
const names = ['floor', 'wall', 'hero'];
const anchors = [floor.min, wall.min, feet];

export const sprites = scene
  .place([hero])
  .map(({ index, box, cut }, depth) => ({
    name: names[index],
    at: project(anchors[index], tile), // In pixels.
    depth, // Or zIndex, or sorting order.
    mask: cut ? outline(box, tile) : null,
  }));
