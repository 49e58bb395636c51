import { dashes, offset, svgPath } from 'moving-parts/curves';

// In pixels: x runs right and y runs down.
const centre = [
  { x: 20, y: 200 },
  { x: 180, y: 20 },
  { x: 300, y: 320 },
  { x: 480, y: 120 },
];

// A positive distance is to the right of the way of travel.
// Each edge is a list of joined cubics.
export const left = offset(centre, -20, { tolerance: 0.1 });
export const right = offset(centre, 20, { tolerance: 0.1 });
export const stripes = dashes([centre], { dash: 12, gap: 8 });

// For an SVG path, or for context.stroke(new Path2D(text)).
export const text = svgPath([
  ...left,
  ...right,
  ...stripes.flat(),
]);
