import type { ComponentChildren, JSX } from 'preact';
import type { Color } from '../kit/palette.ts';
import { Term, type GlyphShape } from '../kit/prose/Term.tsx';

function term(color: Color, glyph?: GlyphShape): (props: { children: ComponentChildren }) => JSX.Element {
  return ({ children }) => (
    <Term color={color} glyph={glyph}>
      {children}
    </Term>
  );
}

// Violet is what is known, red what is guessed, gold the work done and teal the work waiting.
export const Start = term('violet', 'dot');
export const Goal = term('red', 'diamond');
export const Route = term('violet', 'line');
export const OtherRoute = term('muted', 'dots');
export const Guessed = term('red', 'dashes');
export const Taken = term('gold', 'tile');
export const Open = term('teal', 'frame');
