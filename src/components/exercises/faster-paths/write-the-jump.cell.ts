type Tile = { x: number; y: number };

// '#' is a wall, and so is everything off the map.
function isOpen(rows: string[], x: number, y: number) {
  return rows[y]?.[x] === '.';
}

// Return the tile where a run stops, or null.
// step.x and step.y are -1, 0 or 1, and y points down.
export function jump(
  rows: string[],
  from: Tile,
  step: Tile,
  goal: Tile,
): Tile | null {
  // This stops only at the goal, or just before a wall.
  let { x, y } = from;
  while (isOpen(rows, x + step.x, y + step.y)) {
    x += step.x;
    y += step.y;
    if (x === goal.x && y === goal.y) break;
  }
  return { x, y };
}
