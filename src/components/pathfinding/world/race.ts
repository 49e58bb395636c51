import { distance, type Vec2 } from '../../../lib/geometry/index.ts';
import { InputError } from '../../../lib/index.ts';
import { mazeMap, roomsMap, scatterMap } from '../../../lib/map-generators/index.ts';
import type { TileMap } from '../../../lib/maps/index.ts';
import type { GridFinder } from '../../../lib/pathfinding/internal.ts';
import type { MapSearch } from '../editor/search-map.ts';
import { finderOn, watchSearch } from './finders.ts';
import { landscape } from './landscape.ts';
import type { Journey } from './scene.ts';
import { guessKind, isSolid } from './terrain.ts';

export const SIDE = 256;
export const COURSES = ['rooms', 'maze', 'rubble', 'lakes'] as const;
const METHODS = ['astar', 'landmarks', 'jump'] as const;
export type Course = (typeof COURSES)[number];
export type Race = Journey & { course: Course };
/** In milliseconds. */
export type Times = { setUp: number; search: number };

const TIMED_MS = 150;
const GENERATORS = { rooms: roomsMap, maze: mazeMap, rubble: scatterMap };
const maps: Partial<Record<Course, TileMap>> = {};
const finders: Partial<Record<Course, (GridFinder | null)[]>> = {};

export function courseMap(course: Course): TileMap {
  if (course === 'lakes') return (maps[course] ??= landscape(SIDE, SIDE));
  const map = maps[course] ?? GENERATORS[course](SIDE, 1);
  return (maps[course] ??= { ...map, terrains: map.terrains.map(guessKind) });
}

function nearestOpenTile(map: TileMap, tile: Vec2): Vec2 {
  let [nearest, least] = [tile, Infinity];
  for (const [index, terrain] of map.tiles.entries()) {
    const other = { x: index % map.width, y: Math.floor(index / map.width) };
    const gap = isSolid(map.terrains[terrain]) ? Infinity : distance(tile, other);
    if (gap < least) [nearest, least] = [other, gap];
  }
  return nearest;
}

/** The same journey on another course, with each end moved out of any wall that stands there. */
export function raceOn(course: Course, { start, goal }: Journey): Race {
  const map = courseMap(course);
  return { course, start: nearestOpenTile(map, start), goal: nearestOpenTile(map, goal) };
}

/** Null if the method refuses the map. */
function enter(course: Course, method: (typeof METHODS)[number]): GridFinder | null {
  try {
    return finderOn(courseMap(course), { method });
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

export function runRace(race: Race): (MapSearch | null)[] {
  const entrants = (finders[race.course] ??= METHODS.map((method) => enter(race.course, method)));
  return entrants.map((finder) => finder && watchSearch(finder.search, race));
}

export function timeRace({ course, start, goal }: Race): (Times | null)[] {
  /** A browser's clock is coarse, so the work is repeated for a while. */
  function meanTime(work: () => unknown): number {
    work();
    const began = performance.now();
    for (let runs = 1; ; runs++) {
      work();
      if (performance.now() - began > TIMED_MS) return (performance.now() - began) / runs;
    }
  }
  return METHODS.map((method) => {
    const finder = enter(course, method);
    return (
      finder && {
        setUp: meanTime(() => enter(course, method)),
        search: meanTime(() => finder.search.find(start, goal)),
      }
    );
  });
}
