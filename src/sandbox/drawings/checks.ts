import { checkChoice, checkList, checkObject, checkPointWithin, refuse } from '../../lib/checks.ts';
import type { Vec2 } from '../../lib/geometry/index.ts';

export const FARTHEST = 1e12;

/** A misspelt option would otherwise be passed over in silence. */
export function checkOptions(options: object, names: readonly string[]): void {
  checkObject('options', options);
  for (const name of Object.keys(options)) checkChoice('An option’s name', name, names);
}

export function checkSize(name: string, size: unknown, most = FARTHEST): asserts size is number {
  if (typeof size !== 'number' || !(size > 0 && size <= most)) refuse(name, `a number above 0, up to ${most}`, size);
}

export function checkPoint(name: string, point: Vec2): void {
  checkPointWithin(name, point, FARTHEST);
}

export function checkArray(name: string, list: readonly unknown[]): void {
  checkList(name, list, Infinity);
}
