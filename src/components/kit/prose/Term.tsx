import type { ComponentChildren, JSX } from 'preact';
import { paint, type Color } from '../palette.ts';

export type GlyphShape = 'dot' | 'diamond' | 'line' | 'dashes' | 'dots' | 'tile' | 'frame';

/** A tiny copy of a shape in the figure, so that the sentence is the legend. */
export function Glyph({ shape }: { shape: GlyphShape }): JSX.Element {
  return <span class={`glyph glyph-${shape}`} aria-hidden="true" />;
}

type Props = { color: Color; glyph?: GlyphShape; children?: ComponentChildren };

/** A noun that wears its shape's colour. */
export function Term({ color, glyph, children }: Props): JSX.Element {
  return (
    <span class="term" style={{ color: paint(color) }}>
      {glyph && <Glyph shape={glyph} />}
      {children}
    </span>
  );
}

/** A Term with its colour and glyph chosen, for a topic to name. */
export function term(color: Color, glyph?: GlyphShape): (props: { children: ComponentChildren }) => JSX.Element {
  return ({ children }) => (
    <Term color={color} glyph={glyph}>
      {children}
    </Term>
  );
}
