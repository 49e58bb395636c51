import type { JSX } from 'preact';
import { useCostFields } from '../use-cost-fields.tsx';

type Props = { name: string; rate: number | null; onChange: (rate: number | null) => void };

/** One terrain's cost, with any refusal right under it. */
export function RateField({ name, rate, onChange }: Props): JSX.Element {
  const { inputs, problem } = useCostFields([{ label: `Cost of tile ${name}`, cost: rate, onChange }]);
  return (
    <>
      <label>
        <span aria-hidden="true">costs</span>
        {inputs[0]}
      </label>
      {problem && (
        <p class="hint problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
