import type { JSX } from 'preact';
import type { SuiteResults } from './results.ts';
import { verdict } from './summary.ts';

const short = (milliseconds: number): number => Number(milliseconds.toPrecision(3));

export function TimesTable({ results }: { results: SuiteResults }): JSX.Element {
  return (
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col">Contender</th>
          <th scope="col">ms a {results.query} (range)</th>
          <th scope="col">Ours is</th>
        </tr>
      </thead>
      {results.cases.map(({ name, queries, timings }) => (
        <tbody>
          <tr>
            <th scope="rowgroup" colSpan={3}>
              {name}
            </th>
          </tr>
          {timings.map(
            ({ contender, kind, milliseconds: { median, low, high }, ratio, wrongAnswers, measures = {} }) => (
              <tr>
                <td>
                  {contender}
                  {wrongAnswers > 0 && ` (wrong on ${wrongAnswers} of ${queries})`}
                  {Object.entries(measures).map(([measure, value]) => `; ${measure}: ${short(value)}`)}
                </td>
                <td>
                  {short(median)} ({short(low)} to {short(high)})
                </td>
                <td>{kind !== 'ours' && verdict(ratio.median)}</td>
              </tr>
            ),
          )}
        </tbody>
      ))}
    </table>
  );
}
