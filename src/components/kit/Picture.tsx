import { parseHTML } from 'linkedom';
import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { FigureDefinition } from './define-figure.tsx';
import { Figure } from './Figure.tsx';

type Props = { definition: FigureDefinition<object>; state?: object };

/** A figure's first drawing without its controls, as a cover. Runs only while the site builds. */
export function Picture({ definition, state }: Props): JSX.Element {
  const posed = { ...definition, initial: { ...definition.initial, ...state } };
  const { document } = parseHTML(renderToString(<Figure definition={posed} data={undefined} />));
  const drawing = document.querySelector('.bitmap, .stage');
  if (!drawing) throw new Error(`The figure "${definition.id}" has no drawing to use as a cover.`);
  for (const handle of drawing.querySelectorAll('.handle')) {
    for (const { name } of [...handle.attributes]) if (name !== 'style') handle.removeAttribute(name);
    for (const ring of handle.querySelectorAll('.handle-reach, .handle-halo')) ring.remove();
  }
  return <div dangerouslySetInnerHTML={{ __html: drawing.outerHTML }} />;
}
