// A drawing is a stack of layers. Alone it shows its own view, and as a mark in a stage it shows the stage's.
import { render, type ComponentChildren, type JSX } from 'preact';
import { Drawing, Stage, type View } from '../../components/kit/stage/Stage.tsx';
import { Host } from './host.ts';

/** With y down, as the kit has it. A drawing whose y points up has negated it. */
export type Frame = Required<View>;

export type Art = {
  /** The helper that made it. */
  name: string;
  label: string;
  yUp: boolean;
  frame: Frame;
  /** The most pixels that it is tall when it stands alone. */
  tallest: number;
  layers: (frame: Frame) => ComponentChildren;
};

export const artOf = new WeakMap<object, Art>();

/** It is drawn only once it is shown, so one that is a mark costs no elements of its own. */
export function drawingOf(art: Art): HTMLElement {
  const host = Object.assign(new Host(), { role: 'img', ariaLabel: art.label });
  host.whenShown.push(() => render(<Sheet {...art}>{art.layers(art.frame)}</Sheet>, host));
  artOf.set(host, art);
  return host;
}

type SheetProps = { frame: Frame; tallest: number; above?: ComponentChildren; children: ComponentChildren };

/** Only what is `above` may reach past the frame. */
export function Sheet({ frame: { width, height }, tallest, above, children }: SheetProps): JSX.Element {
  return (
    <div class="sheet" style={{ aspectRatio: `${width / height}`, maxWidth: `${(tallest * width) / height}px` }}>
      <div class="layers" aria-hidden="true">
        {children}
      </div>
      {above}
    </div>
  );
}

/** `scale` is how many of the shapes' units make one of the frame's. */
export function Shapes(props: { frame: Frame; scale?: number; children: ComponentChildren }): JSX.Element {
  const { frame, scale = 1, children } = props;
  const [x, y, width, height] = [frame.x, frame.y, frame.width, frame.height].map((part) => scale * part);
  return (
    <Stage view={{ x, y, width, height }} label="">
      <Drawing>{children}</Drawing>
    </Stage>
  );
}
