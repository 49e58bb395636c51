import { barycentric } from '../../../src/lib/raster/index.ts';
import { doubleArea, EVERY_EDGE, isTopLeft, NO_EDGE } from '../../../src/lib/raster/internal.ts';

const PLACES = Array.from({ length: 140 }, (_, at) => ({ x: at % 14, y: Math.floor(at / 14) }));

function bySwapping({ owns = isTopLeft, swaps = true, swapsBack = true }) {
  return function rasterise(...given) {
    const [a, b, c] = swaps && doubleArea(given[0], given[1], given[2]) < 0 ? [given[0], given[2], given[1]] : given;
    const [first, second, third] = swapsBack ? given : [a, b, c];
    return PLACES.flatMap(({ x, y }) => {
      const p = { x: x + 0.5, y: y + 0.5 };
      const weights = barycentric(p, first, second, third);
      const keeps = (from, to) => doubleArea(from, to, p) > 0 || (doubleArea(from, to, p) === 0 && owns(from, to));
      return weights && keeps(a, b) && keeps(b, c) && keeps(c, a) ? [{ x, y, weights }] : [];
    }).reverse();
  };
}

export const tempting = {
  'every edge is owned': { rasterise: bySwapping({ owns: EVERY_EDGE }) },
  'no edge is owned': { rasterise: bySwapping({ owns: NO_EDGE }) },
  'left edges, but not top ones': { rasterise: bySwapping({ owns: (from, to) => to.y < from.y }) },
  'only clockwise corners': { rasterise: bySwapping({ swaps: false }) },
  'weights left in the swapped order': { rasterise: bySwapping({ swapsBack: false }) },
};

export const alsoRight = { 'swapping corners, and listing from the last pixel': { rasterise: bySwapping({}) } };
