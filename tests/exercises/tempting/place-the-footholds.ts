export const tempting = {
  'one foot on each ledge': { footholds: [110, 150, 250, 310] },
  'short steps at the first two drops': { footholds: [110, 150, 205, 240] },
  'a foot on the very edge': { footholds: [120, 145, 205, 320] },
  'every foot at the start': { footholds: [0, 0, 0, 0] },
};

export const alsoRight = {
  'the handles in another order, with soles up to the edges': { footholds: [330, 210, 135, 115] },
};
