import { parseHTML } from 'linkedom';
import { drawPlots } from './draw-plot.ts';
import type { PlotSpec } from './recipe.ts';

/** Runs only while the site builds. */
export function plotStill(spec: PlotSpec): string {
  const { document } = parseHTML('<!doctype html><html><body></body></html>');
  return drawPlots(spec, document)
    .map((svg) => svg.outerHTML)
    .join('');
}
