import { clamp, distance, minus, plus, scale } from '../../../src/lib/geometry/index.ts';

/** With no angles: so far along the line to the target, and so far to its side. */
function solver({ hole = true, bends = true, clampsFirst = false, softens = true, onHip = { x: 0, y: -1 } }) {
  return {
    solveLeg(hip, target, { a, b, bend, zone }) {
      const wanted = distance(hip, target);
      const way = wanted > 0 ? scale(minus(target, hip), 1 / wanted) : onHip;
      const past = (clampsFirst ? Math.min(wanted, a + b) : wanted) - (a + b - zone);
      const soft = softens && zone > 0 && past > 0 ? a + b - zone * Math.exp(-past / zone) : wanted;
      const d = clamp(soft, hole ? Math.abs(a - b) : 0, a + b);
      const along = d > 0 ? clamp((a * a + d * d - b * b) / (2 * d), -a, a) : a;
      const aside = (bends ? bend : 1) * Math.sqrt(a * a - along * along);
      return { knee: plus(plus(hip, way, along), { x: -way.y, y: way.x }, aside), ankle: plus(hip, way, d) };
    },
  };
}

export const tempting = {
  'forgetting the hole in the ring': solver({ hole: false }),
  'always bending one way': solver({ bends: false }),
  'no softening': solver({ softens: false }),
  'clamping before softening': solver({ clampsFirst: true }),
  'the heading that atan2 gives a target on the hip': solver({ onHip: { x: 1, y: 0 } }),
};

export const alsoRight = { 'no angles, and a folded leg that points down': solver({}) };
