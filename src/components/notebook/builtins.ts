export type Builtin = {
  /** The file in src/sandbox that exports it. The rest come with the runtime. */
  module?: string;
  signature: string;
  summary: string;
};

/** What a cell can use without importing it. The frame, the editor's hints and the page's guide all go by this. */
export const BUILTINS: Readonly<Record<string, Builtin>> = {
  display: { signature: 'display(value)', summary: 'Shows a value or an element under this cell.' },
  console: { signature: 'console.log(…values)', summary: 'Writes a line under this cell, until it runs again.' },
  view: {
    signature: 'view(input)',
    summary: 'Shows an input. Other cells see its present value, and run again when that changes.',
  },
  Inputs: {
    module: 'inputs',
    signature: 'Inputs.range([min, max], { label, step, value })',
    summary: 'Observable Inputs: also select, radio, checkbox, toggle, text, textarea, button, table and more.',
  },
  Plot: { module: 'plot', signature: 'Plot.plot({ width, marks })', summary: 'Observable Plot, for charts.' },
  FileAttachment: {
    signature: 'FileAttachment("name")',
    summary: 'An attached file. Await its text(), json(), csv({ typed: true }), arrayBuffer() or image().',
  },
  width: { signature: 'width', summary: 'The width of the column, in pixels.' },
  now: { signature: 'now', summary: 'The time in milliseconds. A cell that uses it runs at each frame.' },
  invalidation: {
    signature: 'invalidation',
    summary: 'A promise that settles just before this cell runs again. Stop your timers with it.',
  },
  html: { module: 'markup', signature: 'html`<b>${value}</b>`', summary: 'Makes an HTML element.' },
  svg: { module: 'markup', signature: 'svg`<circle r=${r} />`', summary: 'Makes an SVG element.' },
  md: { module: 'markdown', signature: 'md`**${value}**`', summary: 'Makes an element from Markdown.' },
  tex: { module: 'maths', signature: 'tex`x^2`', summary: 'Sets a formula. In a Markdown cell, write $x^2$.' },
  stage: {
    module: 'drawings',
    signature: 'stage({ width, height, x, y, yUp, points, snap, animate, label }, (points, { time, dt }) => marks)',
    summary:
      'A figure with points to drag, such as { a: { x, y, color, label } }, which view() gives to other cells. It shows ' +
      'width by height of your own units from the corner (x, y), with y down unless yUp. Marks are svg`` elements and ' +
      'the drawings below. With animate it is drawn at each frame. With no size and no points, it follows its first drawing.',
  },
  canvas: {
    module: 'drawings',
    signature: 'canvas({ width, height, animate, label }, (context, { time, dt, colors }) => { … })',
    summary:
      'A 2D canvas that is cleared and drawn at each frame, unless animate is false. Units are pixels, with y down, and ' +
      'seconds. dt is 0 when a moment is drawn again. colors has the theme’s violet, red, gold, teal, blue, orange, ink and paper.',
  },
  drawMap: {
    module: 'drawings',
    signature: 'drawMap(map, { path, paths, marked, kinds })',
    summary:
      'A tile map, with routes, and marked tiles in gold. Tile (x, y) is centred on the point (x, y), with y down. ' +
      'kinds draws a terrain as grass, water, bridge, fire, wall or tree, as in { M: "water" }.',
  },
  drawShip: {
    module: 'drawings',
    signature: 'drawShip(ship, { throttles, position, angle })',
    summary:
      'A ship, a body or a list of thrusters, with flames. A flight’s state will do for the options. In metres and ' +
      'radians, with y up.',
  },
  drawScene: {
    module: 'drawings-scene',
    signature: 'drawScene(scene)',
    summary:
      'Isometric boxes and actors, which it sorts, or pieces, which it paints in your order. In the pixels of 64 × 32 ' +
      'tiles, with y down.',
  },
  drawWalker: {
    module: 'drawings',
    signature: 'drawWalker(pose, { ground })',
    summary:
      'A walker’s pose on its ground. Of a list of poses, all but the last are faint. In leg lengths, with y up.',
  },
  drawPixels: {
    module: 'drawings',
    signature: 'drawPixels({ width, height, data })',
    summary: 'An RGBA image, enlarged so that its pixels show. In pixels, with y down.',
  },
};

/** The module of each name that has one. An HTML cell calls `htl`. */
export const BUILTIN_MODULES: ReadonlyMap<string, string> = new Map([
  ...Object.entries(BUILTINS).flatMap(([name, { module }]) => (module ? [[name, module] as const] : [])),
  ['htl', 'markup'],
]);
