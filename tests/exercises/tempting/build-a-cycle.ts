const beams = (...places) => ({ beams: places.map(([x, y, lift]) => ({ place: { x, y }, lift })) });

export const tempting = {
  'pushing a beam through the post': beams([3.5, 3.5, 1], [1, 4.5, 0]),
  'both beams in front of the post': beams([3.5, 4.5, 0], [4.5, 3.5, 1]),
  'the wrong beam on top': beams([3.5, 4.5, 1], [2.5, 3.5, 0]),
};

export const alsoRight = {
  'the mirror image': beams([3.5, 2.5, 1], [4.5, 3.5, 0]),
  'floating, with gaps': beams([3.5, 4.5, 0.5], [2.5, 3.5, 2]),
};
