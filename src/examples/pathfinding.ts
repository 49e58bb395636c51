import { readGrid } from 'moving-parts/maps';
import { createPathfinder } from 'moving-parts/pathfinding';

const map = readGrid(`
  ...~~...
  ...==...
  .#.~~...
  .#.~~...
`);

// Build it once for each map, and ask it as often as you like.
const finder = createPathfinder(map, {
  cost(from, to) {
    if (to === '#') return Infinity;
    if (to === '~') return from === '~' ? 3 : 10;
    return 1;
  },
});

// In tiles: x runs right and y runs down, from 0.
export const route = finder.find(
  { x: 0, y: 3 },
  { x: 7, y: 3 },
);
// route.path lists each tile, and route.cost is their total.
// If there is no way through, route is null.
