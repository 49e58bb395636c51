import type { ComponentChildren, JSX } from 'preact';
import { useFigure } from '../figure-context.ts';

type Props<Value> = {
  label: string;
  value: Value;
  options: readonly { value: Value; label: ComponentChildren }[];
  onChange: (value: Value) => void;
};

/** Options whose values are their own labels. */
export function optionsOf<Value extends string | number>(values: readonly Value[]): { value: Value; label: Value }[] {
  return values.map((value) => ({ value, label: value }));
}

/** One of a few, all in view. */
export function Choice<Value extends string | number>({ label, value, options, onChange }: Props<Value>): JSX.Element {
  const { id } = useFigure();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      <span class="choice-name" aria-hidden="true">
        {label}
      </span>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            autocomplete="off"
            name={`${id} ${label}`}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}
