const square = (x, y, topX, topY) => ({ side: { x, y }, top: { x: topX, y: topY } });

export const tempting = {
  'a stretch with no turn': square(140, 0, 0, -100),
  'turning only the side': square(70, -121, 0, -100),
  'a turn with no stretch': square(70, -71, -71, -70),
  'the mirror image': square(70, -121, 87, 50),
  'a square crushed to a point': square(0, 0, 0, 0),
};

export const alsoRight = { 'turned clockwise, by arrow keys': square(70, 120, 85, -50) };
