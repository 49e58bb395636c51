export const tempting = {
  'no drag, aimed at the first ring': { across: 160, up: 130, gravity: 100, drag: 0 },
  'a drag of a half, since half is lost': { across: 205, up: 140, gravity: 80, drag: 0.5 },
  'the terminal velocity taken for gravity': { across: 220, up: 180, gravity: 120, drag: 0.7 },
};

export const alsoRight = { 'a little more of everything': { across: 235, up: 165, gravity: 84, drag: 0.75 } };
