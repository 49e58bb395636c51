import {
  curvatureAt,
  tangentAt,
  type Bezier,
} from 'moving-parts/curves';

// One cubic that runs beside a short piece of curve.
export function beside(piece: Bezier, d: number): Bezier {
  function moveEnd(t: 0 | 1) {
    const end = piece[3 * t];
    const handle = piece[1 + t];
    const ahead = tangentAt(piece, t)!;
    const bend = curvatureAt(piece, t)!;
    const stretch = 1 + 0 * bend;

    const x = end.x - d * ahead.y;
    const y = end.y + d * ahead.x;
    const dx = stretch * (handle.x - end.x);
    const dy = stretch * (handle.y - end.y);
    return [
      { x, y },
      { x: x + dx, y: y + dy },
    ];
  }
  return [...moveEnd(0), ...moveEnd(1).reverse()];
}
