import { crossTriple, dotTriple } from '../../../src/lib/geometry/index.ts';

function pivoting({
  onlyUp = false,
  onlyFloors = false,
  needsLength = false,
  alwaysSwaps = false,
  stillStops = false,
}) {
  return function pivot(columns, limits, values, basis, entering) {
    const way = onlyUp || values[entering] === 0 ? 1 : -1;
    const moving = basis.map((k, row) => {
      const normal = crossTriple(columns[basis[(row + 1) % 3]], columns[basis[(row + 2) % 3]]);
      return { k, rate: (-way * dotTriple(columns[entering], normal)) / dotTriple(columns[k], normal) };
    });
    const stops = moving
      .filter(({ rate }) => (stillStops || Math.abs(rate) > 1e-9) && !(onlyFloors && rate > 0))
      .map(({ k, rate }) => ({ k, room: (rate > 0 ? limits[k] - values[k] : values[k]) / Math.abs(rate) || 0 }))
      .filter(({ room }) => !needsLength || room > 0);
    if (!alwaysSwaps || stops.length === 0) stops.push({ k: entering, room: 1 });
    const { k: leaving, room } = stops.reduce((least, stop) => (stop.room <= least.room + 1e-9 ? stop : least));
    const next = values.with(entering, values[entering] + way * room);
    for (const { k, rate } of moving) next[k] += rate * room;
    return { values: next, basis: [entering, ...basis].filter((k) => k !== leaving) };
  };
}

export const tempting = {
  'always sliding up': { pivot: pivoting({ onlyUp: true }) },
  'the textbook test, with no upper limits': { pivot: pivoting({ onlyFloors: true }) },
  'skipping slides of no length': { pivot: pivoting({ needsLength: true }) },
  'forgetting the limit of the one that slides': { pivot: pivoting({ alwaysSwaps: true }) },
  'letting a variable that does not move stop the slide': { pivot: pivoting({ stillStops: true }) },
};

export const alsoRight = { 'the last of a tie, and the basis in another order': { pivot: pivoting({}) } };
