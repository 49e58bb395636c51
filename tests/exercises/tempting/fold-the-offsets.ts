const handles = (x1, y1, x2, y2) => ({
  handles: [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ],
});

export const tempting = {
  'one tight bend': handles(420, 0, 220, 0),
  'an S with equal bends': handles(448, 32, 192, 328),
  'the tighter bend to the left': handles(376, 328, 120, 24),
  'a straight line that doubles back': handles(640, 180, 0, 180),
};

export const alsoRight = { 'the left bend first': handles(512, 296, 240, 16) };
