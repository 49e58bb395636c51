export const tempting = {
  'linear drag alone, with a coast of v / k': { thrust: 8, friction: 0, syrup: 2 },
  'constant drag alone': { thrust: 1, friction: 0.4, syrup: 0 },
  'both speeds, and too long a coast': { thrust: 5, friction: 2, syrup: 1 },
  'a ship that cannot move': { thrust: 1, friction: 4, syrup: 1 },
};

export const alsoRight = { 'a little more of thrust and linear drag': { thrust: 6.5, friction: 2.4, syrup: 1.3 } };
