const move = (x0, y0, x1, y1) => ({ from: { x: x0, y: y0 }, to: { x: x1, y: y1 } });

export const tempting = {
  'fast, and straight through the middle': move(40, 2, 58, 62),
  'grazing the nearer end': move(35, 2, 35, 68),
  'missing the wall': move(5, 5, 95, 5),
  'starting in the wall': move(50, 40, 50, 60),
};

export const alsoRight = { 'on to the left end': move(56, 7, 24, 60) };
