import type * as Plot from '@observablehq/plot';

export type Marks = Pick<typeof Plot, 'dot' | 'line' | 'link' | 'ruleX' | 'ruleY' | 'text'>;

/** A figure describes a plot with one of these, and never imports Plot itself. */
export type Recipe = (marks: Marks, width: number) => Plot.PlotOptions;

export type PlotSpec = { recipe: Recipe; label: string; height: number };

/** A plot is drawn at each width, and plot.css shows the widest that fits. Text then never scales. */
export const PLOT_WIDTHS = [320, 500, 700];
export const PLOT_MARGINS = { marginTop: 30, marginRight: 14, marginBottom: 44, marginLeft: 44 };
