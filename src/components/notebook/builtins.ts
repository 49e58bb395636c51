export type Builtin = {
  /** The file in src/sandbox that exports it. The rest come with the runtime. */
  module?: string;
  signature: string;
  summary: string;
};

/** What a cell can use without importing it. The frame, the editor's hints and the page's guide all go by this. */
export const BUILTINS: Readonly<Record<string, Builtin>> = {
  display: { signature: 'display(value)', summary: 'Shows a value or an element under this cell.' },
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
};

/** The module of each name that has one. An HTML cell calls `htl`. */
export const BUILTIN_MODULES: ReadonlyMap<string, string> = new Map([
  ...Object.entries(BUILTINS).flatMap(([name, { module }]) => (module ? [[name, module] as const] : [])),
  ['htl', 'markup'],
]);
