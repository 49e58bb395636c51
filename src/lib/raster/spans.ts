// A triangle crosses each row of pixels in one run, so only the run's two ends need finding.
//
//          top
//          /|            A centre on the left end or the top is in.
//   middle  |  long      One on the right end or the bottom is out.
//          \|            Neighbours work out a shared edge alike, so they meet exactly.
//         bottom
import { clamp, type Vec2 } from '../geometry/index.ts';
import { doubleArea, isWellShaped } from './barycentric.ts';
import { exactColumn, exactWeights } from './exact.ts';
import type { Size } from './image.ts';

/** One row's run. `b` and `c` are the weights at its first pixel, and the steps lead to the next. */
export type Span = {
  x: number;
  y: number;
  count: number;
  b: number;
  c: number;
  stepB: number;
  stepC: number;
};

/** Sums and products of numbers like these are exact, and so is a crossing on a pixel's centre. */
const isShort = (value: number): boolean =>
  Number.isInteger(value * 256) && Math.abs(value) <= 32_768;

/** How far rounding could move this edge's crossing of a row. */
function slackOf(top: Vec2, bottom: Vec2): number {
  if (isShort(top.x) && isShort(top.y) && isShort(bottom.x) && isShort(bottom.y)) return 0;
  const across = Math.abs(top.x) + Math.abs(bottom.x);
  if (across + Math.abs(top.y) + Math.abs(bottom.y) > 1e150) return Infinity;
  return top.x === bottom.x ? 0 : (across + 1) * 2 ** -48;
}

/** The first column whose centre is on or right of the edge. */
function columnAt(top: Vec2, bottom: Vec2, slack: number, y: number, width: number): number {
  const x = top.x + ((y - top.y) * (bottom.x - top.x)) / (bottom.y - top.y) - 0.5;
  const column = Math.ceil(x - slack);
  if (x + slack <= column) return column < 0 ? 0 : column > width ? width : column;
  if (x + slack <= 0) return 0;
  return column >= width ? width : Math.min(width, exactColumn(top, bottom, y));
}

/** For slivers and far corners. Both ends are inside, so what lies between them is safe too. */
function weighExactly(span: Span, corners: readonly [Vec2, Vec2, Vec2]): void {
  const [first, last] = [0, span.count - 1].map(
    (along) => exactWeights({ x: span.x + along + 0.5, y: span.y + 0.5 }, corners) ?? [1, 0, 0],
  );
  span.b = first[1];
  span.c = first[2];
  span.stepB = (last[1] - first[1]) / (span.count - 1 || 1);
  span.stepC = (last[2] - first[2]) / (span.count - 1 || 1);
}

/** Visits the part of each run that is on the image. One object is used for all of them. */
export function forEachSpan(
  { width, height }: Size,
  a: Vec2,
  b: Vec2,
  c: Vec2,
  visit: (span: Span) => void,
): void {
  if (Math.max(a.x, b.x, c.x) < 0 || Math.min(a.x, b.x, c.x) > width) return;
  const upper = a.y <= b.y ? a : b;
  const lower = a.y <= b.y ? b : a;
  const top = c.y < upper.y ? c : upper;
  const middle = c.y < upper.y ? upper : c.y < lower.y ? c : lower;
  const bottom = c.y < lower.y ? lower : c;
  const longSlack = slackOf(top, bottom);
  const upperSlack = slackOf(top, middle);
  const lowerSlack = slackOf(middle, bottom);

  const wellShaped = isWellShaped(a, b, c);
  const perArea = 1 / doubleArea(a, b, c);
  const stepB = (c.y - a.y) * perArea;
  const stepC = (a.y - b.y) * perArea;
  const downB = (a.x - c.x) * perArea;
  const downC = (b.x - a.x) * perArea;
  const span: Span = { x: 0, y: 0, count: 0, b: stepB, c: stepC, stepB, stepC };

  const end = clamp(Math.ceil(bottom.y - 0.5), 0, height) | 0;
  for (let row = clamp(Math.ceil(top.y - 0.5), 0, height) | 0; row < end; row++) {
    const y = row + 0.5;
    const long = columnAt(top, bottom, longSlack, y, width) | 0;
    const short =
      (y < middle.y
        ? columnAt(top, middle, upperSlack, y, width)
        : columnAt(middle, bottom, lowerSlack, y, width)) | 0;
    if (long === short) continue;
    span.x = Math.min(long, short);
    span.y = row;
    span.count = Math.abs(long - short);
    if (wellShaped) {
      span.b = (span.x + 0.5 - a.x) * stepB + (y - a.y) * downB;
      span.c = (span.x + 0.5 - a.x) * stepC + (y - a.y) * downC;
    } else weighExactly(span, [a, b, c]);
    visit(span);
  }
}

/** Visits each covered pixel, with its weights. */
export function forEachPixel(
  size: Size,
  [a, b, c]: readonly Vec2[],
  visit: (x: number, y: number, a: number, b: number, c: number) => void,
): void {
  forEachSpan(size, a, b, c, (span) => {
    for (let along = 0; along < span.count; along++) {
      const ofB = span.b + along * span.stepB;
      const ofC = span.c + along * span.stepC;
      visit(span.x + along, span.y, 1 - ofB - ofC, ofB, ofC);
    }
  });
}
