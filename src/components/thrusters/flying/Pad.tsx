import type { JSX } from 'preact';

export const FLIGHT_KEYS = {
  KeyQ: 'slide left',
  KeyW: 'forward',
  KeyE: 'slide right',
  KeyA: 'turn left',
  KeyS: 'back',
  KeyD: 'turn right',
};

type Props = {
  isDown: (code: string) => boolean;
  onPress: (code: string) => void;
  onRelease: (code: string) => void;
  /** Further keys, which act once, by code and label. */
  extras: Record<string, string>;
};

/** The keys as buttons, for a mouse or for several fingers at once. */
export function Pad({ isDown, onPress, onRelease, extras }: Props): JSX.Element {
  return (
    <div class="pad needs-scripts">
      {Object.entries({ ...FLIGHT_KEYS, ...extras }).map(([code, label]) => {
        const isHeld = code in FLIGHT_KEYS;
        return (
          <button
            type="button"
            class="button"
            // The picture is the one tab stop, and takes the real keys.
            tabIndex={-1}
            aria-pressed={isHeld ? isDown(code) : undefined}
            onPointerDown={(event) => {
              if (!isHeld || event.button !== 0) return;
              event.currentTarget.setPointerCapture(event.pointerId);
              onPress(code);
            }}
            onLostPointerCapture={() => onRelease(code)}
            onClick={() => isHeld || onPress(code)}
            onContextMenu={(event) => event.preventDefault()}
          >
            {code.at(-1)} <small>{label}</small>
          </button>
        );
      })}
    </div>
  );
}
