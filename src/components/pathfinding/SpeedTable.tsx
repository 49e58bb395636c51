import type { JSX } from 'preact';
import type { SuiteResults } from '../benchmarks/results.ts';
import { formatNumber } from '../kit/format.ts';
import { summaryOf } from './world/benchmark-facts.ts';

const short = (value: number): string => (value >= 100 ? formatNumber(value) : String(Number(value.toPrecision(2))));

/** Each contender of a recorded suite on one line. It is not a live figure. */
export function SpeedTable({ results }: { results: SuiteResults }): JSX.Element {
  return (
    <table class="data-table speed-table">
      <thead>
        <tr>
          {['Finder', 'Search, ms', 'Set-up, ms', 'Held, MB', 'Not cheapest'].map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {summaryOf(results).map(({ name, search, setUp, memory, wrong, queries }) => (
          <tr>
            <td>{name}</td>
            <td>{short(search)}</td>
            <td>{short(setUp)}</td>
            <td>{short(memory)}</td>
            <td>
              {wrong} of {queries}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
