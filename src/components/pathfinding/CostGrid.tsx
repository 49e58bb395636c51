import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Swatch } from './art/Swatch.tsx';
import { HIGHEST_COST, LOWEST_COST, readCost, writeCost } from './world/cost-text.ts';
import { GROUNDS, type CostTable } from './world/terrain.ts';

/** The table's inputs. What is being typed stays as typed until the field is left. */
export function CostGrid({ table, onChange }: { table: CostTable; onChange: (table: CostTable) => void }): JSX.Element {
  const [typing, setTyping] = useState<{ from: number; to: number; text: string } | null>(null);
  const invalid = typing !== null && readCost(typing.text) === undefined;

  function type(from: number, to: number, text: string): void {
    setTyping({ from, to, text });
    const cost = readCost(text);
    if (cost !== undefined) onChange(table.with(from, table[from].with(to, cost)));
  }

  return (
    <div class="cost-grid">
      <table>
        <thead>
          <tr>
            <td>from ↓ to →</td>
            {GROUNDS.map((kind) => (
              <th scope="col">
                <Swatch kind={kind} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {GROUNDS.map((fromKind, from) => (
            <tr>
              <th scope="row">
                <Swatch kind={fromKind} />
              </th>
              {GROUNDS.map((toKind, to) => {
                const active = typing?.from === from && typing.to === to;
                return (
                  <td>
                    <input
                      type="text"
                      inputMode="decimal"
                      autocomplete="off"
                      aria-label={`Cost from ${fromKind} to ${toKind}`}
                      aria-invalid={active && invalid}
                      value={active ? typing.text : writeCost(table[from][to])}
                      onInput={(event) => type(from, to, event.currentTarget.value)}
                      onBlur={() => setTyping(null)}
                    />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p class={invalid ? 'hint problem' : 'hint'} role="status">
        {invalid
          ? `A cost is a number from ${LOWEST_COST} to ${writeCost(HIGHEST_COST)}.`
          : 'Clear a cell to forbid that step.'}
      </p>
    </div>
  );
}
