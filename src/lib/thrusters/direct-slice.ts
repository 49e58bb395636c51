import { convexHull, type Vec2 } from '../geometry/index.ts';
import { balanceMatrix, TOLERANCE, type Thruster } from './matrix.ts';
import { dropAxis, type WrenchPart } from './slices.ts';

/** A column, turned so that its held part, `weight`, is not negative. */
type Item = Vec2 & { weight: number; worth: number };

/**
 * The same slice as `sliceOf(envelope(thrusters), axis)`, without building the solid.
 *
 * With one part held at zero, going as far as possible one way is a knapsack problem: start with
 * every thruster on that lowers that part, and fill it back up with those that give most for it.
 */
export function directSlice(thrusters: readonly Thruster[], axis: WrenchPart): Vec2[] {
  const { columns } = balanceMatrix(thrusters);
  const start = { x: 0, y: 0, room: 0 };
  const items = columns.map((column): Item => {
    const { x, y } = dropAxis(column, axis);
    if (column[axis] >= 0) return { x, y, weight: column[axis], worth: 0 };
    Object.assign(start, { x: start.x + x, y: start.y + y, room: start.room - column[axis] });
    return { x: -x, y: -y, weight: -column[axis], worth: 0 };
  });
  const [free, heavy] = [
    items.filter(({ weight }) => weight === 0),
    items.filter(({ weight }) => weight > 0),
  ];
  const slack = TOLERANCE * items.reduce((sum, { x, y }) => sum + Math.abs(x) + Math.abs(y), 0);

  function farthest(alongX: number, alongY: number): Vec2 {
    let { x, y, room } = start;
    for (const item of free) {
      if (item.x * alongX + item.y * alongY <= 0) continue;
      x += item.x;
      y += item.y;
    }
    // An insertion sort, since the last direction has left them nearly in order.
    for (let at = 0; at < heavy.length; at++) {
      const item = heavy[at];
      item.worth = (item.x * alongX + item.y * alongY) / item.weight;
      let place = at;
      for (; place > 0 && heavy[place - 1].worth < item.worth; place--)
        heavy[place] = heavy[place - 1];
      heavy[place] = item;
    }
    for (let at = 0; at < heavy.length && room > 0; at++) {
      const share = Math.min(1, room / heavy[at].weight);
      x += share * heavy[at].x;
      y += share * heavy[at].y;
      room -= heavy[at].weight;
    }
    return { x, y };
  }

  // Push each edge outward, until none has a point beyond it.
  const corners = [farthest(1, 0)];
  const waiting = [corners[0], farthest(0, -1), farthest(-1, 0), farthest(0, 1)];
  while (waiting.length > 0) {
    const [from, to] = [corners[corners.length - 1], waiting[waiting.length - 1]];
    const [outX, outY] = [to.y - from.y, from.x - to.x];
    const beyond = farthest(outX, outY);
    const length = Math.abs(outX) + Math.abs(outY);
    const isNew =
      length > slack &&
      (beyond.x - from.x) * outX + (beyond.y - from.y) * outY > slack * length;
    if (isNew) waiting.push(beyond);
    else corners.push(...waiting.splice(-1));
  }
  const clean = (value: number): number => (Math.abs(value) <= slack ? 0 : value);
  return convexHull(corners.map(({ x, y }) => ({ x: clean(x), y: clean(y) })));
}
