const places = (...points) => ({ places: points.map(([x, y]) => ({ x, y })) });

export const tempting = {
  'corners on the corners of the card': places([4, 16], [4, 10], [10, 16]),
  'adding half a texel to every corner': places([3.5, 17.5], [3.5, 3.5], [17.5, 17.5]),
  'B and C swapped, which mirrors it': places([3, 17], [17, 17], [3, 3]),
  'no turn': places([3, 9], [17, 9], [3, 20]),
};

export const alsoRight = { 'one far corner half a texel out': places([3, 17], [3, 3.5], [17, 17]) };
