import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../kit/format.ts';
import { KINDS, type Kind } from '../world/terrain.ts';

const PAGE = 24;

type Props = {
  names: readonly string[];
  kinds: Kind[];
  onChange: (index: number, kind: Kind) => void;
  /** A further control for each terrain. With one, the legend starts open. */
  beside?: (index: number) => ComponentChildren;
};

/** Lets the reader say what each of a file's terrains stands for. */
export function Legend({ names, kinds, onChange, beside }: Props): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  return (
    <details class={beside ? 'legend roomy' : 'legend'} open={beside ? true : undefined}>
      <summary>What the map’s symbols stand for ({formatNumber(names.length)})</summary>
      <div>
        {names.slice(0, shown).map((name, index) => (
          <div>
            <label>
              <code>{name.trim() === '' ? '(blank)' : name}</code>
              <select value={kinds[index]} onChange={(event) => onChange(index, event.currentTarget.value as Kind)}>
                {KINDS.map((kind) => (
                  <option value={kind}>{kind}</option>
                ))}
              </select>
            </label>
            {beside?.(index)}
          </div>
        ))}
        {names.length > shown && (
          <button type="button" class="button" onClick={() => setShown(2 * shown)}>
            Show more
          </button>
        )}
      </div>
    </details>
  );
}
