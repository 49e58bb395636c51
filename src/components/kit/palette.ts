/** The named colours of styles/palette.css. Within an article each keeps one meaning. */
export type Color = 'violet' | 'red' | 'gold' | 'teal' | 'blue' | 'orange' | 'ink' | 'muted';

export function paint(color: Color): string {
  return `var(--${color})`;
}
