// The one module that imports Plot. Naming the marks lets the bundler drop the rest.
import { dot, line, link, plot, ruleX, ruleY, text } from '@observablehq/plot';
import { PLOT_MARGINS, PLOT_WIDTHS, type Marks, type PlotSpec } from './recipe.ts';

const MARKS: Marks = { dot, line, link, ruleX, ruleY, text };

export function drawPlots({ recipe, label, height }: PlotSpec, document: Document): Element[] {
  return PLOT_WIDTHS.map((width) => {
    const svg = plot({ ...PLOT_MARGINS, ...recipe(MARKS, width), width, height, document, className: 'plot-svg' });
    // Plot's own style element would break the content security policy. plot.css has its rules.
    svg.querySelector('style')?.remove();
    // ARIA allows no label on a plain group, and the whole plot has one of its own.
    for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
    svg.setAttribute('role', 'img');
    svg.setAttribute('aria-label', label);
    return svg;
  });
}
