const walls = (...tiles) => ({ walls: tiles.map(([x, y]) => ({ x, y })) });

export const tempting = {
  'one long wall across the middle': walls([8, 4], [8, 7], [4, 1], [12, 9]),
  'walling the goal in': walls([14, 5], [16, 5], [15, 4], [15, 6]),
};
