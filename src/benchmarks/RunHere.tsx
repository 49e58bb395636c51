import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SuiteResults } from '../components/benchmarks/results.ts';
import type { Progress } from './measure.ts';
import { useJobRunner } from '../components/kit/jobs/use-job.ts';
import type { BenchRequest } from './bench.worker.ts';
import { GrowthPlot } from '../components/benchmarks/GrowthPlot.tsx';
import { TimesTable } from '../components/benchmarks/TimesTable.tsx';

const spawn = (): Worker => new Worker(new URL('./bench.worker.ts', import.meta.url), { type: 'module' });

/** Measures our library against its naive baselines, on the reader's own machine. */
export default function RunHere({ topic, suite }: BenchRequest): JSX.Element {
  const runner = useJobRunner<BenchRequest, SuiteResults>(spawn);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [results, setResults] = useState<SuiteResults | null>(null);
  const [status, setStatus] = useState('It takes some seconds, and leaves out other packages.');

  function start(): void {
    setProgress({ done: 0, total: 1, label: 'the first case' });
    runner.run(
      { topic, suite },
      (outcome) => {
        setProgress(null);
        setStatus(outcome.ok ? 'Done. These times are from your browser.' : `The run failed: ${outcome.message}`);
        if (outcome.ok) setResults(outcome.result);
      },
      (report) => setProgress(report as Progress),
    );
  }

  function cancel(): void {
    runner.cancel();
    setProgress(null);
    setStatus('Cancelled.');
  }

  return (
    <div class="figure run-here needs-scripts">
      <div class="buttons">
        <button type="button" class="button" onClick={progress ? cancel : start}>
          {progress ? 'Cancel' : 'Run in this browser'}
        </button>
        {progress && <progress aria-label="Progress" value={progress.done} max={progress.total} />}
      </div>
      <p class="hint" role="status">
        {progress ? `Measuring ${progress.label}…` : status}
      </p>
      {results && (
        <>
          <GrowthPlot results={results} />
          <details>
            <summary>Your times</summary>
            <TimesTable results={results} />
          </details>
        </>
      )}
    </div>
  );
}
