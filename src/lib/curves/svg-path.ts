import { checkInteger, checkObject } from '../checks.ts';
import type { Vec2 } from '../geometry/index.ts';
import type { Bezier } from './bezier.ts';
import { checkPath } from './check-curve.ts';

/**
 * Text for an SVG path's `d`, or for a canvas's `new Path2D(text)`. The pen lifts wherever a curve
 * does not start at the end of the one before.
 *
 * @param options - `decimals` is how many to keep, from 0 to 15. The default is 3.
 */
export function svgPath(path: readonly Bezier[], options: { decimals?: number } = {}): string {
  checkPath('path', path);
  checkObject('options', options);
  const { decimals = 3 } = options;
  checkInteger('options.decimals', decimals, 0, 15);
  const pair = ({ x, y }: Vec2): string => `${+x.toFixed(decimals)} ${+y.toFixed(decimals)}`;
  let [text, pen] = ['', ''];
  for (const curve of path) {
    const [start, ...rest] = curve.map(pair);
    text += `${start === pen ? '' : `M${start}`}${'LQC'[rest.length - 1]}${rest.join(' ')}`;
    pen = rest[rest.length - 1];
  }
  return text;
}
