import {
  curvatureAt,
  tangentAt,
  type Bezier,
} from 'moving-parts/curves';

// One cubic that runs beside a short
// piece of curve, at a distance d.
export function beside(piece: Bezier, d: number): Bezier {
  function moveEnd(t: 0 | 1) {
    const end = piece[3 * t];
    const handle = piece[1 + t];
    const ahead = tangentAt(piece, t)!;
    const bend = curvatureAt(piece, t)!;
    const stretch = 1 + 0 * bend;

    const x = end.x - d * ahead.y;
    const y = end.y + d * ahead.x;
    const dx = handle.x - end.x;
    const dy = handle.y - end.y;
    return [
      { x, y },
      { x: x + stretch * dx, y: y + stretch * dy },
    ];
  }
  return [...moveEnd(0), ...moveEnd(1).reverse()];
}
