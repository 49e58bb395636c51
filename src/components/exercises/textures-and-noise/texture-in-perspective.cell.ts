type Corner = { u: number; v: number; depth: number };
type Texel = { column: number; row: number };

// The texel that one pixel reads, from a texture that
// is size texels wide and high.
function texelOf(
  weights: number[],
  corners: Corner[],
  size: number,
): Texel {
  // This is affine mapping, and it loses two edges.
  let [u, v] = [0, 0];
  corners.forEach((corner, k) => {
    u += weights[k] * corner.u;
    v += weights[k] * corner.v;
  });
  return {
    column: Math.floor(u * (size - 1)),
    row: Math.floor(v * (size - 1)),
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
