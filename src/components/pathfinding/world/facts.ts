// What the article's sentences quote. It runs while the site builds.
import { gridProblem, traceSearch } from '../../../lib/pathfinding/internal.ts';
import { MEADOW, MEADOW_JOURNEY } from './scenes.ts';
import { isSolid, rulesFor, withCosts } from './terrain.ts';

function meadowTakes(weight: number): number {
  return traceSearch(gridProblem(rulesFor(MEADOW), MEADOW_JOURNEY.start, MEADOW_JOURNEY.goal, { weight })).taken.length;
}

export const MEADOW_FACTS = {
  open: MEADOW.tiles.filter((terrain) => !isSolid(MEADOW.terrains[terrain])).length,
  flood: meadowTakes(0),
  aStar: meadowTakes(1),
};

export const PRESET_TABLES = {
  otter: withCosts(['grass', 'water', 1], ['bridge', 'water', 1], ['water', 'water', 0.2]),
  salamander: withCosts(['grass', 'fire', 1], ['fire', 'fire', 0.5]),
  steepBanks: withCosts(['grass', 'water', 1], ['water', 'water', 0.8], ['water', 'grass', null]),
};
