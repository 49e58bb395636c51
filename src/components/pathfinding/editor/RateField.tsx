import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useFigure } from '../../kit/figure-context.ts';
import { HIGHEST_COST, LOWEST_COST, readCost, writeCost } from '../world/cost-text.ts';

type Props = { name: string; rate: number | null; onChange: (rate: number | null) => void };

/** One terrain's cost. What is being typed stays as typed until the field is left. */
export function RateField({ name, rate, onChange }: Props): JSX.Element {
  const { tell } = useFigure();
  const [typed, setTyped] = useState<string | null>(null);
  const invalid = typed !== null && readCost(typed) === undefined;
  function type(text: string): void {
    setTyped(text);
    const cost = readCost(text);
    if (cost !== undefined) onChange(cost);
  }
  function leave(): void {
    if (invalid) tell(`A cost is a number from ${LOWEST_COST} to ${writeCost(HIGHEST_COST)}, or nothing for a wall.`);
    setTyped(null);
  }
  return (
    <label>
      <span aria-hidden="true">costs</span>
      <input
        type="text"
        inputMode="decimal"
        autocomplete="off"
        aria-label={`Cost of tile ${name}`}
        aria-invalid={invalid}
        value={typed ?? writeCost(rate)}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={leave}
      />
    </label>
  );
}
