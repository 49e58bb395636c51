const toStop = (gap, braking, delay) => Math.sqrt((braking * delay) ** 2 + 2 * braking * gap) - braking * delay;

export const tempting = {
  'adding the limit to the speed that stops': {
    fastest: (gap, braking, delay, limit) => toStop(gap, braking, delay) + limit,
  },
  'the larger of the limit and the speed that stops': {
    fastest: (gap, braking, delay, limit) => Math.max(limit, toStop(gap, braking, delay)),
  },
  'a root below the limit': {
    fastest: (gap, braking, delay, limit) => toStop(gap + limit ** 2 / (2 * braking), braking, delay),
  },
};

export const alsoRight = {
  'halving the range, and flying each try in small steps': {
    fastest(gap, braking, delay, limit) {
      const dt = 1e-4;
      let [safe, unsafe] = [limit, 50];
      while (unsafe - safe > 1e-3) {
        const tried = (safe + unsafe) / 2;
        let speed = tried;
        for (let flown = tried * delay; flown < gap && speed > limit; flown += speed * dt) speed -= braking * dt;
        if (speed <= limit) safe = tried;
        else unsafe = tried;
      }
      return safe;
    },
  },
};
