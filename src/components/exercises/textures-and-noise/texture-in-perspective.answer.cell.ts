type Corner = { u: number; v: number; depth: number };
type Texel = { column: number; row: number };

function texelOf(
  weights: number[],
  corners: Corner[],
  size: number,
): Texel {
  let [u, v, sum] = [0, 0, 0];
  corners.forEach((corner, k) => {
    const weight = weights[k] / corner.depth;
    u += weight * corner.u;
    v += weight * corner.v;
    sum += weight;
  });
  // Dividing by the sum scales the weights back to 1.
  return {
    column: Math.floor((u / sum) * size),
    row: Math.floor((v / sum) * size),
  };
}

// Each pixel comes as its three weights on the screen.
export function texelsOf(
  pixels: number[][],
  corners: Corner[],
  size: number,
): Texel[] {
  return pixels.map((weights) =>
    texelOf(weights, corners, size),
  );
}
