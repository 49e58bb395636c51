// #region bounce
import {
  createWalls,
  moveCircle,
} from 'moving-parts/collisions';

// Any units will do, with y up or down.
const walls = [{ a: { x: 100, y: -50 }, b: { x: 100, y: 50 } }];
const ball = { center: { x: 0, y: 0 }, radius: 5 };

// A whole frame, however many walls it meets. Leave out the
// restitution, and it slides instead.
export const { center, velocity } = moveCircle(
  ball,
  { x: 9000, y: 0 },
  1 / 60,
  walls,
  { restitution: 0.8 },
);

// The same, among up to a million walls.
const room = createWalls(walls);
export const next = room.moveCircle(
  { center, radius: 5 },
  velocity,
  1 / 60,
  { restitution: 0.8 },
);
// #endregion

// #region level
import {
  createLevel,
  type Body,
} from 'moving-parts/collisions';

// In tiles, with z up. Where there is no sector, it is a pit.
const slab = (from: number, to: number, floor: number) => ({
  polygon: [
    { x: from, y: 0 },
    { x: to, y: 0 },
    { x: to, y: 2 },
    { x: from, y: 2 },
  ],
  floor,
});
const level = createLevel([slab(0, 4, 0), slab(6, 20, 0.25)], {
  jumpAssist: 1.5,
});

export let hero: Body = {
  position: { x: 1, y: 1, z: 0 },
  velocity: { x: 0, y: 0, z: 0 },
  radius: 0.3,
  height: 1,
};
for (let frame = 0; frame < 120; frame++) {
  // Pressed early, the jump waits for the edge.
  const intent = { move: { x: 4, y: 0 }, jump: frame === 30 };
  [hero] = level.step([hero], [intent], 1 / 60);
}
// #endregion
