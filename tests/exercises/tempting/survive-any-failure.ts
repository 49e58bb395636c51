const ship = (...mounts) => ({ mounts: mounts.map(([x, y, aim]) => ({ x, y, aim })) });

export const tempting = {
  'every engine forward': ship([0.5, -1, 0], [1, -0.5, 0], [1.3, 0, 0]),
  'one engine pair and four side thrusters': ship([0.5, -1, 0], [0.4, 0.9, -90], [0.9, -0.5, -90]),
  'the backward pair far out': ship([0.8, -0.9, 0], [1.2, -0.2, 0], [1, 1.1, 180]),
  'engines on the wingtips': ship([2, -0.9, 0], [2, 0.3, 0], [0.2, 1.1, 180]),
};

export const alsoRight = {
  'a narrow main pair': ship([0.4, -1, 0], [1.2, -0.2, 0], [0.3, 1.1, -180]),
  'slanted engines': ship([1.4, -0.3, 30], [0.9, 0.1, -15], [0, 1, -165]),
};
