import type { JSX } from 'preact';

/** A button that has nothing to do without `onClick`. It then keeps the focus, as a disabled one would not. */
export function Action({ label, onClick }: { label: string; onClick?: () => void }): JSX.Element {
  return (
    <button type="button" class="button" aria-disabled={!onClick} onClick={onClick}>
      {label}
    </button>
  );
}
