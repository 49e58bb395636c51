import type { JSX } from 'preact';
import { Swatch } from './art/Swatch.tsx';
import { useCostFields } from './use-cost-fields.tsx';
import { GROUNDS, type CostTable } from './world/terrain.ts';

/** The table's inputs. */
export function CostGrid({ table, onChange }: { table: CostTable; onChange: (table: CostTable) => void }): JSX.Element {
  const { inputs, problem } = useCostFields(
    GROUNDS.flatMap((fromKind, from) =>
      GROUNDS.map((toKind, to) => ({
        label: `Cost from ${fromKind} to ${toKind}`,
        cost: table[from][to],
        onChange: (cost: number | null) => onChange(table.with(from, table[from].with(to, cost))),
      })),
    ),
  );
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
              {GROUNDS.map((_, to) => (
                <td>{inputs[from * GROUNDS.length + to]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class={problem ? 'hint problem' : 'hint'} role="status">
        {problem ?? 'Clear a cell to forbid that step.'}
      </p>
    </div>
  );
}
