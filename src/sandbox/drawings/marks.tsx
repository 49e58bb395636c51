import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { refuse } from '../../lib/checks.ts';
import { InputError } from '../../lib/input-error.ts';
import { artOf, Shapes, type Art, type Frame } from './art.tsx';

/** A drawing, or a run of the reader's own elements. */
export type Layer = Art | SVGElement[];

export const isArt = (layer: Layer): layer is Art => !Array.isArray(layer);

/** Marks may be nested in arrays, and `condition && mark` may leave one out. */
export function readMarks(marks: unknown): Layer[] {
  const layers: Layer[] = [];
  for (const mark of [marks].flat(Infinity).filter(Boolean)) {
    const [art, last] = [artOf.get(mark as object), layers.at(-1)];
    if (art) layers.push(art);
    else if (!(mark instanceof SVGElement)) refuse('Each mark', 'an svg`` element or a drawing', mark);
    else if (mark.querySelector('notebook-figure'))
      throw new InputError('A drawing cannot go inside svg``. Return the two side by side, in an array.');
    else if (last && !isArt(last)) last.push(mark);
    else layers.push([mark]);
  }
  return layers;
}

function Elements({ elements, frame, yUp }: { elements: SVGElement[]; frame: Frame; yUp: boolean }): JSX.Element {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => group.current!.replaceChildren(...elements), [elements]);
  return (
    <Shapes frame={frame}>
      <g ref={group} class={yUp ? 'marks y-up' : 'marks'} font-size={frame.width / 28} />
    </Shapes>
  );
}

export function drawLayers(layers: readonly Layer[], frame: Frame, yUp: boolean): ComponentChildren {
  return layers.map((layer) => {
    if (!isArt(layer)) return <Elements elements={layer} frame={frame} yUp={yUp} />;
    if (layer.yUp === yUp) return layer.layers(frame);
    throw new InputError(`${layer.name} has y ${layer.yUp ? 'up' : 'down'}, so its stage needs yUp: ${layer.yUp}.`);
  });
}
