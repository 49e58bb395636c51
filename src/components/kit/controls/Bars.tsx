import type { JSX } from 'preact';
import { paint, type Color } from '../palette.ts';

type Props = {
  bars: readonly { label: string; value: number; text: string }[];
  color: Color;
};

/** A few live quantities side by side. The largest fills the width. */
export function Bars({ bars, color }: Props): JSX.Element {
  const full = Math.max(...bars.map(({ value }) => value)) || 1;
  return (
    <dl class="bars" style={{ color: paint(color) }}>
      {bars.map(({ label, value, text }) => (
        <div key={label} style={{ '--filled': (value / full).toFixed(4) }}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
