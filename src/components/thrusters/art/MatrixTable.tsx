import type { JSX } from 'preact';
import type { Thruster } from '../../../lib/thrusters/index.ts';
import { columnOf } from '../../../lib/thrusters/internal.ts';
import { formatNumber } from '../../kit/format.ts';
import { Term } from '../../kit/prose/Term.tsx';
import { PARTS } from './PlaneStage.tsx';

/** Whole numbers lose their decimal, so that six columns fit on a phone. */
const briefly = (value: number): string => formatNumber(value, 1).replace(/\.0$/, '');

type Props = { thrusters: readonly Thruster[]; chosen?: number; format?: (value: number) => string };

/** The thruster matrix, with the column of thruster `chosen` tinted. */
export function MatrixTable({ thrusters, chosen, format = briefly }: Props): JSX.Element {
  const mark = (index: number): string | undefined => (index === chosen ? 'chosen' : undefined);
  return (
    <table class="matrix">
      <thead>
        <tr>
          <td />
          {thrusters.map((_, index) => (
            <th scope="col" class={mark(index)}>
              {index + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PARTS.map(({ name, color }, part) => (
          <tr>
            <th scope="row">
              <Term color={color}>{name}</Term>
            </th>
            {thrusters.map((thruster, index) => (
              <td class={mark(index)}>{format(columnOf(thruster)[part])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
