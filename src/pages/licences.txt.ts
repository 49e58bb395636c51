import type { APIRoute } from 'astro';
import { licenceText, withDependencies } from '../build/licences.ts';

/** Their dependencies reach the browser too. */
const BUNDLED = [
  '@codemirror/commands',
  '@codemirror/lang-javascript',
  '@observablehq/plot',
  '@rgrove/parse-xml',
  'acorn',
  'd3-dsv',
  'fzstd',
  'pako',
  'preact',
  'rbush',
  'simplex-noise',
  'sucrase',
  'tinybench',
  'valibot',
];
/** Only a runtime, a style sheet or fonts of these do. */
const IN_PART = [
  '@astrojs/preact',
  '@fontsource-variable/jetbrains-mono',
  '@fontsource-variable/source-sans-3',
  '@fontsource-variable/source-serif-4',
  'astro',
  'katex',
  'pagefind',
];

export const GET: APIRoute = () => new Response(`${licenceText([...withDependencies(BUNDLED), ...IN_PART])}\n`);
