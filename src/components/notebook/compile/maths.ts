import { parseTemplate } from '@observablehq/notebook-kit';

const CODE_OR_ESCAPE = /(`+)[^]*?\1|\\[^]/;
const DISPLAYED = /\$\$([^]+?)\$\$/;
/** As in Pandoc, "$5 and $6" is no formula: one has no space inside its ends, and no digit after it. */
const INLINE = /\$(?!\s)((?:\\.|[^\\$\n])+?)(?<!\s)\$(?!\d)([.,;:!?)]*)/;
/** A formula this short fits any line, so it can hold on to the punctuation after it. */
const SHORT = 30;
const MARKS = new RegExp([CODE_OR_ESCAPE, DISPLAYED, INLINE].map(({ source }) => source).join('|'), 'g');

/** Turns the formulas between dollar signs in Markdown into calls of `tex`. No line moves. */
export function withMaths(markdown: string): string {
  const call = (whole: string, _ticks: string, displayed?: string, inline?: string, after = ''): string => {
    const formula = displayed ?? inline;
    if (formula === undefined) return whole;
    const breaks = whole.replace(/[^\n]/g, '');
    const set = `\${tex${displayed ? '.block' : ''}({ raw: [${JSON.stringify(formula)}] })${breaks}}${after}`;
    return after && formula.length <= SHORT ? `<span class="nowrap">${set}</span>` : set;
  };
  let [text, done] = ['', 0];
  for (const { start, end } of parseTemplate(markdown).quasis) {
    text += markdown.slice(done, start) + markdown.slice(start, end).replace(MARKS, call);
    done = end;
  }
  return text + markdown.slice(done);
}
