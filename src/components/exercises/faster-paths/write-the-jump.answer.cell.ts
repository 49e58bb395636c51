type Tile = { x: number; y: number };

// '#' is a wall, and so is everything off the map.
function isOpen(rows: string[], x: number, y: number) {
  return rows[y]?.[x] === '.';
}

export function jump(
  rows: string[],
  from: Tile,
  step: Tile,
  goal: Tile,
): Tile | null {
  const { x: dx, y: dy } = step;
  let { x, y } = from;
  const open = (right: number, down: number) =>
    isOpen(rows, x + right, y + down);
  const opens = (sideX: number, sideY: number) =>
    open(sideX, sideY) && !open(sideX - dx, sideY - dy);
  const finds = (straight: Tile) =>
    jump(rows, { x, y }, straight, goal) !== null;

  // A diagonal step needs both tiles beside it as well.
  while (open(dx, dy) && open(dx, 0) && open(0, dy)) {
    x += dx;
    y += dy;
    if (x === goal.x && y === goal.y) return { x, y };
    const stops =
      dx !== 0 && dy !== 0
        ? finds({ x: dx, y: 0 }) || finds({ x: 0, y: dy })
        : opens(dy, dx) || opens(-dy, -dx);
    if (stops) return { x, y };
  }
  return null;
}
