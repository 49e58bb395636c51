const corners = (...places) => ({ corners: places.map(([x, y]) => ({ x, y })) });

export const tempting = {
  'A and B the wrong way round': corners([6, 2], [2, 10], [12, 8]),
  'a corner on each point': corners([4, 6], [8, 7], [15, 11]),
  'B as far from C as R is': corners([1, 7], [9, 5], [12, 8]),
  'all in one line': corners([2, 2], [4, 4], [8, 8]),
};
