import { hides, overlapOnScreen } from '../../../src/lib/isometric/internal.ts';

const AXES = ['x', 'y', 'z'];
const byTheRule = (a, b) => overlapOnScreen(a, b) && hides(a, b);
const overlapOrTouch = (a, b) =>
  AXES.every((p, k) => {
    const q = AXES[(k + 1) % 3];
    return a.min[p] - a.max[q] <= b.max[p] - b.min[q] && b.min[p] - b.max[q] <= a.max[p] - a.min[q];
  });

function depthFirst(arrow, { seesCycles = true } = {}) {
  return function paintOrder(boxes) {
    const [order, seen] = [[], new Set()];
    function paint(i) {
      if (seen.has(i)) return !seesCycles || order.includes(i);
      seen.add(i);
      return boxes.every((other, j) => j === i || !arrow(boxes[i], other) || paint(j)) && order.push(i);
    }
    return [...boxes.keys()].every(paint) ? order : null;
  };
}

export const tempting = {
  'no test for overlap on screen': { paintOrder: depthFirst(hides) },
  'outlines that touch count as overlapping': { paintOrder: depthFirst((a, b) => overlapOrTouch(a, b) && hides(a, b)) },
  'only the first half of the rule': {
    paintOrder: depthFirst((a, b) => overlapOnScreen(a, b) && AXES.every((p) => a.max[p] > b.min[p])),
  },
  'not noticing a cycle': { paintOrder: depthFirst(byTheRule, { seesCycles: false }) },
  'the rule as the comparison of an ordinary sort': {
    paintOrder: (boxes) =>
      depthFirst(byTheRule)(boxes) &&
      [...boxes.keys()].sort((i, j) => +byTheRule(boxes[i], boxes[j]) - +byTheRule(boxes[j], boxes[i])),
  },
};

export const alsoRight = { 'depth-first search': { paintOrder: depthFirst(byTheRule) } };
