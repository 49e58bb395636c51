import type { ComponentChildren, JSX } from 'preact';
import { paint, type Color } from '../palette.ts';
import { Glyph, type GlyphShape } from '../prose/Term.tsx';

/** A row of live numbers. Each keeps its own cell, so nothing jumps as they change. */
export function Readouts({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="readouts" role="status">
      {children}
    </div>
  );
}

type Props = { label: ComponentChildren; color?: Color; glyph?: GlyphShape; children: ComponentChildren };

export function Readout({ label, color = 'ink', glyph, children }: Props): JSX.Element {
  return (
    <div class="readout" style={{ color: paint(color) }}>
      <span>
        {glyph && <Glyph shape={glyph} />}
        {label}
      </span>{' '}
      <b>{children}</b>
    </div>
  );
}
