const flags = (...tiles) => ({ landmarks: tiles.map(([x, y]) => ({ x, y })) });

export const tempting = {
  'spread along the middle': flags([5, 7], [12, 7], [18, 7]),
  'three corners of the map': flags([2, 0], [21, 0], [2, 14]),
  'on the starts of three trips': flags([4, 5], [4, 10], [13, 12]),
};

export const alsoRight = { 'three other dead ends': flags([10, 0], [8, 2], [17, 13]) };
