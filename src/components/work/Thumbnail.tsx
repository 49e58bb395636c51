import { render, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { FigureContext } from '../kit/figure-context.ts';
import type { FigureDefinition } from '../kit/figure-definition.ts';
import { FigureStore } from '../kit/state/store.ts';
import type { Entry } from '../kit/work/entries.ts';
import { parseEntry } from '../kit/work/timeline.ts';
import { definitionOf } from './definition-of.ts';
import { stillServices } from './still-services.ts';

const WAIT_MS = 100;
const MOST_WAIT_MS = 30_000;
const LINES_SHOWN = 12;

/** What stands in for a drawing: the start of some code, or why there is nothing to show. */
type Words = { code?: string; note: string };

function copyOf(drawing: Element): Element {
  const copy = drawing.cloneNode(true) as Element;
  const canvases = drawing.querySelectorAll('canvas');
  for (const [index, canvas] of copy.querySelectorAll('canvas').entries())
    canvas.getContext('2d')?.drawImage(canvases[index], 0, 0);
  for (const halo of copy.querySelectorAll('.handle-halo')) halo.remove();
  // A scene that is dark in both themes takes its palette along.
  if (drawing.closest('.night, .space')) copy.classList.add('night');
  return copy;
}

/** Runs the real figure out of sight until it has drawn this work, and keeps a copy of its first drawing. */
async function draw(definition: FigureDefinition<object>, entry: Entry, studio: HTMLElement): Promise<Element | Words> {
  const { id, View } = definition;
  const store = new FigureStore(definition);
  const found = store.work && parseEntry(store.work.definition, entry.text);
  if (!store.work || !found?.ok)
    return { note: `This work ${found?.ok === false ? found.problem : 'is damaged'}. An export keeps it.` };
  store.work.state = found.state;
  const code = store.code?.state.code.split('\n', LINES_SHOWN).join('\n');
  if (store.code?.state.waiting) return { code, note: 'It waits for you to press Run.' };

  try {
    render(
      <FigureContext.Provider value={stillServices(id, store.code)}>
        <View state={store.state} set={() => {}} data={undefined} />
      </FigureContext.Provider>,
      studio,
    );
    for (
      let waited = 0;
      waited === 0 || (waited < MOST_WAIT_MS && studio.querySelector('[aria-busy="true"]'));
      waited += WAIT_MS
    )
      await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
    const drawing = studio.querySelector('.plot, .bitmap, .stage');
    const failure = studio.querySelector('.failure')?.textContent;
    return drawing && !failure ? copyOf(drawing) : { code, note: failure ?? '' };
  } finally {
    render(null, studio);
  }
}

/** One at a time, since each may start a worker. */
let queue: Promise<unknown> = Promise.resolve();

/** A picture of a piece of work, drawn when it comes near the screen. */
export function Thumbnail({ entry, id }: { entry: Entry; id: string }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const studio = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<Element | Words | null>(null);
  useEffect(() => {
    async function paint(): Promise<void> {
      const picture = await definitionOf(id)
        .then((definition) => studio.current && draw(definition, entry, studio.current))
        .catch(() => ({ note: 'The picture could not be drawn.' }));
      frame.current?.replaceChildren(...(picture instanceof Element ? [picture] : []));
      setShown(picture);
    }
    const observer = new IntersectionObserver(
      (sightings) => {
        if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        queue = queue.then(paint);
      },
      { rootMargin: '600px 0px' },
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [entry.text]);

  return (
    <div class="thumbnail" aria-busy={shown === null}>
      <div ref={frame} class="thumbnail-frame" inert />
      <div ref={studio} class="thumbnail-studio" inert />
      {shown && !(shown instanceof Element) && (
        <div class="thumbnail-words">
          <pre>{shown.code}</pre>
          <p>{shown.note}</p>
        </div>
      )}
    </div>
  );
}
