import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp, type Vec2 } from '../../../lib/geometry/index.ts';
import { round } from '../format.ts';
import { paint, type Color } from '../palette.ts';
import { Pin, useStage } from './Stage.tsx';
import { useDrag } from './use-drag.ts';

const ARROWS: Readonly<Record<string, Vec2 | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const STEPS_WITH_SHIFT = 5;
/** Makes a touch target of 44 px. */
const REACH = 22;

type Props = {
  name: string;
  at: Vec2;
  color: Color;
  /** How far an arrow key moves it. */
  step?: number;
  /** Its place in words. */
  text?: string;
  /** `point` is always in view. `arrow` is the direction of the key, if a key moved it. */
  onMove: (point: Vec2, arrow?: Vec2) => void;
  /** Its look, in pixels round the origin. The default is a dot. */
  children?: ComponentChildren;
};

/** A point that moves by mouse, touch and arrow keys. */
export function Handle({ name, at, color, step, text, onMove, children }: Props): JSX.Element {
  const { view, locate } = useStage();
  const element = useRef<SVGGElement>(null);
  const grabOffset = useRef<Vec2>({ x: 0, y: 0 });

  function moveTo(x: number, y: number, arrow?: Vec2): void {
    onMove({ x: clamp(x, view.x, view.x + view.width), y: clamp(y, view.y, view.y + view.height) }, arrow);
  }

  const drag = useDrag({
    start(event) {
      const { x, y } = locate(event);
      grabOffset.current = { x: at.x - x, y: at.y - y };
      // Stops the drag from selecting text. That also cancels the focus, so it is given here.
      event.preventDefault();
      element.current?.focus({ preventScroll: true, focusVisible: false });
    },
    move(event) {
      const { x, y } = locate(event);
      moveTo(x + grabOffset.current.x, y + grabOffset.current.y);
    },
  });

  // Browsers ignore touch-action on shapes inside an SVG. A touch anywhere else still scrolls the page.
  useEffect(() => {
    element.current?.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.code];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const length = (step ?? view.width / 50) * (event.shiftKey ? STEPS_WITH_SHIFT : 1);
    moveTo(at.x + arrow.x * length, at.y + arrow.y * length, arrow);
  }

  return (
    <Pin at={at}>
      <g
        ref={element}
        class="handle"
        style={{ color: paint(color) }}
        // A slider is the role to which screen readers pass the arrow keys.
        role="slider"
        tabindex={0}
        aria-label={name}
        aria-roledescription="movable point"
        aria-valuemin={view.x}
        aria-valuemax={view.x + view.width}
        aria-valuenow={round(at.x)}
        aria-valuetext={text ?? `${round(at.x)}, ${round(at.y)}`}
        onKeyDown={onKeyDown}
        {...drag}
      >
        <circle class="handle-reach" r={REACH} />
        <circle class="handle-halo" r={17} />
        {children ?? <circle class="handle-dot" r={8} />}
      </g>
    </Pin>
  );
}
