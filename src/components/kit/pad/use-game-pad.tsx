import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useKeys, type Keys } from '../use-keys.ts';

/** Labels, by the keys' codes. */
type Labels = Readonly<Record<string, string>>;

export type GamePad = {
  /** 1, −1 or 0, as one, the other, or both or neither is down now. */
  between: (minus: string, plus: string) => number;
  isDown: (code: string) => boolean;
  /** Whether any key that is held was down at this render. */
  isPressed: boolean;
  /** Spread these on an element that holds the buttons and something focusable. */
  listeners: Keys['listeners'];
  /** The keys as buttons, for a mouse or for several fingers at once. */
  pad: JSX.Element;
};

/** Keys that are `held`, and `taps` that act once. `onPress` must cause a render. */
export function useGamePad(held: Labels, taps: Labels, onPress: (code: string) => void): GamePad {
  const labels = { ...held, ...taps };
  const keyboard = useKeys(Object.keys(labels), onPress);
  /** The key under each finger that is down, or none while it is between keys. */
  const fingers = useMemo(() => new Map<number, string | undefined>(), []);
  const isDown = (code: string): boolean => keyboard.held.has(code) || [...fingers.values()].includes(code);

  function slide({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!fingers.has(pointerId)) return;
    const code = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-held]')?.dataset.held;
    if (code === fingers.get(pointerId)) return;
    fingers.set(pointerId, code);
    if (code) onPress(code);
  }

  const button = (code: string): JSX.Element => (
    <button
      type="button"
      class="button"
      // The picture is the one tab stop, and takes the real keys.
      tabIndex={-1}
      aria-pressed={code in held ? isDown(code) : undefined}
      data-held={code in held ? code : undefined}
      onPointerDown={(event) => {
        if (!(code in held) || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        fingers.set(event.pointerId, code);
        onPress(code);
      }}
      onPointerMove={slide}
      onLostPointerCapture={({ pointerId }) => fingers.delete(pointerId)}
      onClick={() => code in held || onPress(code)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {code.at(-1)} <small>{labels[code]}</small>
    </button>
  );
  return {
    between: (minus, plus) => Number(isDown(plus)) - Number(isDown(minus)),
    isDown,
    isPressed: Object.keys(held).some(isDown),
    listeners: keyboard.listeners,
    pad: <div class="pad needs-scripts">{Object.keys(labels).map(button)}</div>,
  };
}
