import type { JSX } from 'preact';
import { Tool } from '../kit/controls/Tool.tsx';
import { formatNumber } from '../kit/format.ts';
import type { Entry } from '../kit/work/entries.ts';
import type { Place } from './catalogue.ts';
import { Thumbnail } from './Thumbnail.tsx';

type Props = { entry: Entry; place: Place | undefined; onDelete: () => void };

export function WorkCard({ entry, place, onDelete }: Props): JSX.Element {
  const { key, isCopy, time, text } = entry;
  const when = time && new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const facts = [
    place?.article ?? 'This site has no such figure. An export keeps it',
    isCopy && when,
    `${formatNumber(Math.ceil(text.length / 1000))}\u00a0kB`,
  ];
  return (
    <li class="work-card">
      {place && <Thumbnail entry={entry} id={place.id} />}
      <h3>{place ? <a href={`${place.address}#${isCopy ? `work=${key}` : place.id}`}>{place.title}</a> : entry.id}</h3>
      <p>{facts.filter(Boolean).join(' · ')}</p>
      <Tool label="Delete" icon="bin" onClick={onDelete} />
    </li>
  );
}
