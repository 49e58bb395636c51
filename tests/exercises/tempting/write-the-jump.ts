function runner({
  beside = (below, across) => below && across,
  stopsBesideWall = false,
  returnsFind = false,
  oneSide = false,
}) {
  return function jump(rows, from, step, goal) {
    const open = (x, y) => rows[y]?.[x] === '.';
    const [x, y] = [from.x + step.x, from.y + step.y];
    if (!open(x, y) || !beside(open(from.x, y), open(x, from.y))) return null;
    if (x === goal.x && y === goal.y) return goal;
    if (step.x && step.y) {
      const found = jump(rows, { x, y }, { x: step.x, y: 0 }, goal) ?? jump(rows, { x, y }, { x: 0, y: step.y }, goal);
      if (found) return returnsFind ? found : { x, y };
    } else {
      const before = stopsBesideWall ? { x, y } : from;
      for (const side of oneSide ? [1] : [1, -1]) {
        const [sideX, sideY] = [before.x + side * step.y, before.y + side * step.x];
        if (!open(sideX, sideY) && open(sideX + step.x, sideY + step.y)) return { x, y };
      }
    }
    return jump(rows, { x, y }, step, goal);
  };
}

export const tempting = {
  'cutting corners': { jump: runner({ beside: () => true }) },
  'checking only the tile above or below': { jump: runner({ beside: (below) => below }) },
  'checking only the tile to the side': { jump: runner({ beside: (_, across) => across }) },
  'stopping beside the wall, as where corners may be cut': { jump: runner({ stopsBesideWall: true }) },
  'returning what the straight run found': { jump: runner({ returnsFind: true }) },
  'looking to one side only': { jump: runner({ oneSide: true }) },
};

export const alsoRight = { 'one step to each call': { jump: runner({}) } };
