const sum = (numbers) => numbers.reduce((total, each) => total + each);
const scaledToOne = (weights) => weights.map((weight) => weight / sum(weights));
const overDepth = (weights, depths) => weights.map((weight, k) => weight / depths[k]);
const corrected = (weights, depths) => scaledToOne(overDepth(weights, depths));

const mapping = (reweigh, toTexel = (share, size) => Math.floor(share * size)) => ({
  texelsOf: (pixels, corners, size) =>
    pixels.map((onScreen) => {
      const depths = corners.map(({ depth }) => depth);
      const weights = reweigh(onScreen, depths);
      const mix = (field) => toTexel(sum(corners.map((corner, k) => weights[k] * corner[field])), size);
      return { column: mix('u'), row: mix('v') };
    }),
});

export const tempting = {
  'affine mapping': mapping((weights) => weights),
  'not scaling back to a sum of 1': mapping(overDepth),
  'multiplying by depth': mapping((weights, depths) => scaledToOne(weights.map((weight, k) => weight * depths[k]))),
  'scaling back by a depth that was mixed evenly': mapping((weights, depths) =>
    overDepth(weights, depths).map((each) => each * sum(weights.map((weight, k) => weight * depths[k]))),
  ),
  'rounding to the nearest of size − 1': mapping(corrected, (share, size) => Math.round(share * (size - 1))),
};

export const alsoRight = {
  'multiplying by the other two depths, and rounding from centres': mapping(
    ([a, b, c], [p, q, r]) => scaledToOne([a * q * r, b * p * r, c * p * q]),
    (share, size) => Math.round(share * size - 0.5),
  ),
};
