import type { JSX } from 'preact';
import { Tool } from '../kit/controls/Tool.tsx';
import { countOf, formatNumber } from '../kit/format.ts';
import type { Entry } from '../kit/work/entries.ts';
import { NOTEBOOK_PREFIX } from '../notebook/id-prefix.ts';
import { timeBegun } from '../notebook/notebook.ts';
import { storedNotebook, titleOf } from '../notebook/shelf.ts';
import { siteAddress } from '../site/addresses.ts';
import type { Place } from './catalogue.ts';
import { formatTime } from './format-time.ts';
import { Thumbnail } from './Thumbnail.tsx';

type Props = { entry: Entry; place: Place | undefined; onDelete: () => void };

export function WorkCard({ entry, place: listed, onDelete }: Props): JSX.Element {
  const { id, key, isCopy, isSolved, time, text } = entry;
  const notebook = id.startsWith(NOTEBOOK_PREFIX) ? storedNotebook(id, text) : undefined;
  const place =
    notebook === undefined
      ? listed
      : { id, title: titleOf(notebook), article: 'A notebook', address: siteAddress('notebook/') };
  const facts = [
    place?.article ?? 'This site has no such figure. An export keeps it',
    isCopy ? formatTime(time) : timeBegun(id) && `begun ${formatTime(timeBegun(id))}`,
    isSolved && 'Your last answer that passed',
    `${formatNumber(Math.ceil(text.length / 1000))}\u00a0kB`,
  ];
  return (
    <li class="work-card">
      {notebook === undefined ? (
        place && <Thumbnail entry={entry} id={place.id} />
      ) : (
        <div class="thumbnail">
          <div class="thumbnail-words">
            <pre>
              {notebook?.cells
                .map(({ value }) => value.slice(0, 600))
                .join('\n\n')
                .slice(0, 900)}
            </pre>
            <p>{notebook ? countOf(notebook.cells.length, 'cell') : 'An export keeps it.'}</p>
          </div>
        </div>
      )}
      <h3>{place ? <a href={`${place.address}#${isCopy ? `work=${key}` : place.id}`}>{place.title}</a> : entry.id}</h3>
      <p>{facts.filter(Boolean).join(' · ')}</p>
      <Tool label="Delete" icon="bin" onClick={onDelete} />
    </li>
  );
}
