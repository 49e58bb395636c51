// Holds the rasteriser to the browser's own graphics.
import { gunzipSync } from 'node:zlib';
import { fillTriangle } from '../../src/lib/raster/index.ts';
import { createImage, pixelAt, throughPremultiplied } from '../../src/lib/raster/internal.ts';
import { pixelsOf, seededTriangles } from '../support/raster.ts';
import { expect, test } from './support/fixtures.ts';

const SIDE = 64;

/** Runs in the page. Each triangle is drawn alone, with row 0 of readPixels as the top. */
function drawWithWebGl({ triangles, side }) {
  const gl = new OffscreenCanvas(side, side).getContext('webgl2', { antialias: false, premultipliedAlpha: false });
  const program = gl.createProgram();
  for (const [kind, source] of [
    [
      gl.VERTEX_SHADER,
      `layout(location=0) in vec2 place; layout(location=1) in vec4 own; out vec4 color;
      void main() { color = own / 255.; gl_Position = vec4(place / ${side / 2}. - 1., 0, 1); }`,
    ],
    [gl.FRAGMENT_SHADER, 'precision highp float; in vec4 color; out vec4 pixel; void main() { pixel = color; }'],
  ] as const) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.disable(gl.DITHER);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(
    gl.ARRAY_BUFFER,
    new Float32Array(triangles.flat().flatMap(({ x, y, color }) => [x, y, ...color])),
    gl.STATIC_DRAW,
  );
  for (const at of [0, 1]) {
    gl.enableVertexAttribArray(at);
    gl.vertexAttribPointer(at, 2 + 2 * at, gl.FLOAT, false, 24, 8 * at);
  }
  // One tall sheet, with a viewport for each triangle, needs only one slow read.
  gl.canvas.height = side * triangles.length;
  triangles.forEach((_, index) => {
    gl.viewport(0, side * index, side, side);
    gl.drawArrays(gl.TRIANGLES, 3 * index, 3);
  });
  const bytes = new Uint8Array(4 * side * gl.canvas.height);
  gl.readPixels(0, 0, side, gl.canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  gl.getExtension('WEBGL_lose_context').loseContext();
  return new Response(new Blob([bytes]).stream().pipeThrough(new CompressionStream('gzip')))
    .arrayBuffer()
    .then((packed) => {
      let text = '';
      for (const byte of new Uint8Array(packed)) text += String.fromCharCode(byte);
      return btoa(text);
    });
}

test('on 2,000 seeded triangles, coverage is identical to WebGL2 and colour is within 1 level', async ({ page }) => {
  // Alpha stays above 0, so that it tells which pixels are covered.
  const all = seededTriangles(2000, SIDE).map((corners) =>
    corners.map(({ x, y, color: [r, g, b, a] }) => ({ x, y, color: [r, g, b, Math.max(a, 8)] as const })),
  );
  let [covered, coveredByOne, worst] = [0, 0, 0];
  for (let first = 0; first < all.length; first += 125) {
    const triangles = all.slice(first, first + 125);
    const theirs = gunzipSync(Buffer.from(await page.evaluate(drawWithWebGl, { triangles, side: SIDE }), 'base64'));
    triangles.forEach(([a, b, c], index) => {
      const { data } = createImage(SIDE, SIDE);
      fillTriangle({ width: SIDE, height: SIDE, data }, a, b, c);
      for (let at = 0; at < data.length; at++) {
        const level = theirs[index * data.length + at];
        worst = Math.max(worst, Math.abs(level - data[at]));
        if (at % 4 === 3 && level > 0) covered++;
        if (at % 4 === 3 && level > 0 !== data[at] > 0) coveredByOne++;
      }
    });
  }
  console.log(`WebGL2 covered ${covered} pixels: ${coveredByOne} differ in coverage, and colour by up to ${worst}`);
  expect(covered).toBeGreaterThan(500_000);
  expect(coveredByOne).toBe(0);
  expect(worst).toBeLessThanOrEqual(1);
});

test('a real canvas loses colour under low alpha as our model of it does', async ({ page }) => {
  const image = createImage(256, 256);
  pixelsOf(image).forEach(([level, alpha], at) => image.data.set([level, 90, 57, alpha], 4 * at));
  const read = await page.evaluate((bytes) => {
    const context = new OffscreenCanvas(256, 256).getContext('2d');
    context.putImageData(new ImageData(new Uint8ClampedArray(JSON.parse(bytes)), 256), 0, 0);
    return context.getImageData(0, 0, 256, 256).data.join();
  }, `[${image.data.join()}]`);
  const real = { ...image, data: new Uint8ClampedArray(read.split(',').map(Number)) };
  expect(pixelAt(real, 100, 0)).toEqual([0, 0, 0, 0]);
  const model = throughPremultiplied(image);
  expect(
    real.data.reduce((worst, level, at) => Math.max(worst, Math.abs(level - model.data[at])), 0),
  ).toBeLessThanOrEqual(1);
});
