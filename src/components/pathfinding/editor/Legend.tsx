import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../kit/format.ts';
import { KINDS, type Kind } from '../world/terrain.ts';
import { ratesFor, withLook, type Layer } from './draft.ts';
import { RateField } from './RateField.tsx';

const PAGE = 24;

type Props = {
  layer: Layer;
  /** Offers a cost for each terrain, if the layer has none. */
  withRates: boolean;
  onChange: (change: Partial<Layer>) => void;
};

/** Lets the reader say what each of a layer's terrains stands for, and what it costs. */
export function Legend({ layer, withRates, onChange }: Props): JSX.Element {
  const { kinds, rates } = layer;
  const names = layer.map.terrains;
  const [shown, setShown] = useState(PAGE);
  return (
    <details class={rates ? 'legend roomy' : 'legend'} open={withRates || rates ? true : undefined}>
      <summary>What the map’s symbols stand for ({formatNumber(names.length)})</summary>
      <div>
        {names.slice(0, shown).map((name, index) => (
          <div>
            <label>
              <code>{name.trim() === '' ? '(blank)' : name}</code>
              <select
                value={kinds[index]}
                onChange={(event) => onChange(withLook(layer, index, event.currentTarget.value as Kind))}
              >
                {KINDS.map((kind) => (
                  <option value={kind}>{kind}</option>
                ))}
              </select>
            </label>
            {rates && (
              <RateField
                name={name}
                rate={rates[index]}
                onChange={(rate) => onChange({ rates: rates.with(index, rate) })}
              />
            )}
          </div>
        ))}
        {names.length > shown && (
          <button type="button" class="button" onClick={() => setShown(2 * shown)}>
            Show more
          </button>
        )}
      </div>
      {withRates && !rates && (
        <p class="buttons">
          <span class="hint">This map’s looks set its costs, as they did in the last article.</span>
          <button type="button" class="button" onClick={() => onChange({ rates: ratesFor(kinds) })}>
            Give each tile a cost
          </button>
        </p>
      )}
    </details>
  );
}
