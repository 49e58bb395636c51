export const tempting = {
  'an even staircase': { floors: [1, 2, 3, 4, 5] },
  'a drop that the cat cannot climb': { floors: [2, 4, 0, 2, 4] },
  'a drop, and no tight gap': { floors: [2, 3, 0, 2, 4] },
  'a gap that is too tight for the robot': { floors: [2, 4, 5, 2, 4] },
};

export const alsoRight = { 'a drop just after the low ceiling': { floors: [2, 3, 4, 1, 3] } };
