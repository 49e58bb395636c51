import type { Vec2 } from '../lib/geometry/index.ts';

export type Scenario = { start: Vec2; goal: Vec2; length: number };

/** The listed lengths are rounded, some to two decimals. */
export const SCENARIO_TOLERANCE = 0.0051;

/** Reads a Moving AI .scen file, whose columns end with the start, the goal and the shortest length. */
export function readScenarios(text: string, file: string): Scenario[] {
  return text.split('\n').flatMap((line, index) => {
    if (/^\s*(version.*)?\s*$/.test(line)) return [];
    const numbers = line.trim().split(/\s+/).slice(-5).map(Number);
    if (numbers.length < 5 || numbers.some(Number.isNaN))
      throw new Error(`${file}, line ${index + 1}: not a scenario.`);
    const [startX, startY, goalX, goalY, length] = numbers;
    return [{ start: { x: startX, y: startY }, goal: { x: goalX, y: goalY }, length }];
  });
}
