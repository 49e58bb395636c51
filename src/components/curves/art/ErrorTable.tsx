import type { JSX } from 'preact';
import type { SuiteResults } from '../../benchmarks/results.ts';
import { formatNumber } from '../../kit/format.ts';

/** What the benchmark found of each contender's answers in one case. */
export function ErrorTable({ results }: { results: SuiteResults['cases'][number] }): JSX.Element {
  return (
    <table class="data-table">
      <thead>
        <tr>
          {['Call', 'Worst error', 'Over 0.1 px', 'Pieces', 'Time'].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {results.timings.map(({ contender, kind, measures = {}, wrongAnswers, milliseconds }) => (
          <tr>
            <th scope="row">{kind === 'ours' ? 'ours' : contender}</th>
            <td>{formatNumber(measures['worst error'], measures['worst error'] < 1 ? 2 : 0)} px</td>
            <td>{wrongAnswers}</td>
            <td>{formatNumber(measures.segments, 1)}</td>
            <td>{formatNumber(1000 * milliseconds.median)} µs</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
