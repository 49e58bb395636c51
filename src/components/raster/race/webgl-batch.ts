import { createCanvas, type CreateRenderer } from './renderers.ts';
import { ARENA, CELL_COLORS, COUNTS, createAtlas, SIDE } from './scene.ts';

const VERTEX_SHADER = `attribute vec4 corner; varying vec2 uv;
void main() {
  uv = corner.zw;
  gl_Position = vec4(corner.xy / vec2(${ARENA.width / 2}, ${-ARENA.height / 2}) + vec2(-1, 1), 0, 1);
}`;
const FRAGMENT_SHADER = `precision highp float; uniform sampler2D atlas; varying vec2 uv;
void main() { gl_FragColor = texture2D(atlas, uv); }`;

/** The two triangles of a square, from (0, 0) to (1, 1). */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [1, 1],
  [0, 1],
  [0, 0],
].map(([u, v]) => ({ u, v }));

function useShaders(gl: WebGLRenderingContext): boolean {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(kind);
    if (!shader) return false;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.bindAttribLocation(program, 0, 'corner');
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return false;
  gl.useProgram(program);
  return true;
}

export const webglBatch: CreateRenderer = ({ outlines }) => {
  const element = createCanvas();
  const gl = element.getContext('webgl', { antialias: false, depth: false });
  if (!gl || !useShaders(gl)) return null;

  const { width, height, data } = createAtlas(outlines);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(data.buffer));
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
  for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);

  const batch = new Float32Array(4 * CORNERS.length * Math.max(...COUNTS));
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);

  return {
    element,
    draw(movers) {
      // #region batch
      let at = 0;
      for (const { center, angle, cell } of movers) {
        const cos = SIDE * Math.cos(angle);
        const sin = SIDE * Math.sin(angle);
        for (const { u, v } of CORNERS) {
          batch[at++] = center.x + (u - 0.5) * cos - (v - 0.5) * sin;
          batch[at++] = center.y + (u - 0.5) * sin + (v - 0.5) * cos;
          batch[at++] = (cell + u) / CELL_COLORS.length;
          batch[at++] = v;
        }
      }
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.bufferData(gl.ARRAY_BUFFER, batch.subarray(0, at), gl.DYNAMIC_DRAW);
      gl.drawArrays(gl.TRIANGLES, 0, at / 4);
      // #endregion
    },
    close: () => gl.getExtension('WEBGL_lose_context')?.loseContext(),
  };
};
